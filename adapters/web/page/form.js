// A button's form: a heading and a longer text, which are added to its command.

import { el } from './dom.js';
import { openSheet } from './frame.js';
import { label } from './text.js';

/** @import {Block, Button, Form} from './types.js' */

/** These keep a form within what the server takes in one request. */
const [maxHeading, maxText] = [200, 600];

/** What has been typed, by command. It outlasts the sheet, so a refusal loses nothing. @type {Map<string, {heading: string, text: string}>} */
const drafts = new Map();

/**
 * @param {string} command
 * @param {Form} form
 * @param {(command: string) => void} press
 * @param {HTMLElement[]} about What the bot has said of the form, or of what was sent with it.
 */
export function openForm(command, form, press, about = []) {
  const draft = drafts.get(command);
  const heading = Object.assign(el('input'), { name: 'heading', value: draft?.heading ?? '', maxLength: maxHeading, required: true, autocomplete: 'off' });
  const text = Object.assign(el('textarea'), { name: 'text', value: draft?.text ?? '', maxLength: maxText, required: true, rows: 3, spellcheck: false });
  const said = Object.assign(el('div', 'stack', ...about), { id: 'about-form', hidden: about.length === 0 });
  const fields = el('form', 'stack', el('label', 'field', form.heading, heading), el('label', 'field', form.label, text), el('button', 'button primary', label('send')));
  fields.addEventListener('input', () => drafts.set(command, { heading: heading.value, text: text.value }));
  fields.addEventListener('submit', (event) => {
    event.preventDefault();
    press(`${command} ${heading.value.trim()}: ${text.value.trim()}`);
  });
  openSheet([el('h2', 'title', form.title), said, fields]);
  const first = draft ? text : heading;
  first.setAttribute('aria-describedby', said.id);
  first.focus();
}

/**
 * Returns the first button with a form among some blocks, and the blocks without it.
 * @param {Block[]} blocks
 * @returns {[Button | undefined, Block[]]}
 */
export function takeFormButton(blocks) {
  const taken = blocks.flatMap((block) => (block.kind === 'buttons' ? (block.buttons ?? []) : [])).find((button) => button.form);
  return [taken, blocks.map((block) => (block.kind === 'buttons' ? { ...block, buttons: block.buttons?.filter((button) => button !== taken) } : block))];
}

/** @param {string} sent A command that has made its puzzle. If a form sent it, that form starts empty next time. */
export function forgetDraft(sent) {
  for (const command of drafts.keys()) if (sent.startsWith(`${command} `)) drafts.delete(command);
}
