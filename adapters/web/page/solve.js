// The screen that asks the solvers. It lasts as long as the page, so Back loses nothing.

import { drawBlocks } from './blocks.js';
import { el, named } from './dom.js';
import { inTab } from './kept.js';
import { consult } from './meaning.js';
import { label } from './text.js';
import { boardWithWords } from './wordlists.js';

/** @import {Block} from './types.js' */
/** @typedef {Record<string, string>} Draft What is in each field, by its name. */

/** What the history has for this screen, in place of a round. */
export const solveScreen = 'solve';

/** The words that close a board's text and say how its words run. */
const closingOption = /\s(diagonal|boggle|lines)$/i;

/** @param {Draft} draft */
function commandOf({ solver, from = '', to = '', options = '', rows = '', moves }) {
  if (solver === 'ladder') return `/ladder ${from} ${to} ${options}`;
  // A fence keeps the indent of a shaped board's first row.
  const board = /^[\t ]+\S.*\n/.test(rows) ? `\`\`\`\n${rows.trimEnd()}\n\`\`\`` : rows.trim();
  return `/grid ${board}${moves && !closingOption.test(rows.trim()) ? `\n${moves}` : ''}`;
}

/** @returns {Draft} */
function lastDraft() {
  return { solver: 'ladder', moves: '', ...JSON.parse(inTab.get('solve') || '{}') };
}

/** @param {(command: string) => void} submit */
function drawForm(submit) {
  const draft = lastDraft();
  /** @type {(tag: 'input' | 'textarea', name: string, text: string, example?: string) => HTMLElement} */
  const field = (tag, name, text, example = '') => {
    const input = Object.assign(el(tag), { name, value: draft[name] ?? '', placeholder: example, spellcheck: false });
    for (const help of ['autocomplete', 'autocorrect', 'autocapitalize']) input.setAttribute(help, 'off');
    return el('label', `field ${name}`, text, input);
  };
  /** @type {(name: string, title: string, choices: Record<string, string>) => HTMLElement} */
  const oneOf = (name, title, choices) => {
    const radio = (/** @type {string} */ value) => Object.assign(el('input'), { type: 'radio', name, value, checked: draft[name] === value });
    return named(el('div', `one-of ${name}`, ...Object.entries(choices).map(([value, text]) => el('label', '', radio(value), text))), title, 'radiogroup');
  };
  const ladder = el('div', 'fields', field('input', 'from', label('solve_from')), field('input', 'to', label('solve_to')),
    field('input', 'options', label('solve_options'), label('solve_options_example')));
  const board = el('div', 'fields', field('textarea', 'rows', label('solve_board_help'), 'RSTA\nEINO\nLPDM'),
    oneOf('moves', label('solve_moves'), { '': label('solve_sides'), diagonal: label('solve_diagonal'), lines: label('solve_lines') }));
  const solvers = oneOf('solver', label('solve'), { ladder: label('solve_ladder'), board: label('solve_board') });
  const form = el('form', 'card', solvers, ladder, board, el('button', 'button primary', label('solve')));

  const read = () => /** @type {Draft} */ (Object.fromEntries(new FormData(form)));
  const showFields = () => (ladder.hidden = !(board.hidden = read().solver === 'ladder'));
  showFields();
  form.addEventListener('input', () => {
    showFields();
    inTab.set('solve', JSON.stringify(read()));
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit(commandOf(read()));
  });
  return form;
}

export class Solve {
  element = el('div', 'solve');
  #answer = el('div', 'answer');
  #language = '';
  #asked = 0;

  /** @param {(command: string) => void} play Takes a button that leads out of the solvers, as to a daily. */
  constructor(play) {
    this.play = play;
    this.#answer.tabIndex = -1;
  }

  /** Returns the screen, in the page's present language. */
  draw() {
    if (this.#language !== document.documentElement.lang) {
      this.#language = document.documentElement.lang;
      this.#answer.replaceChildren();
      this.element.replaceChildren(drawForm((command) => void this.#ask(command)), this.#answer);
    }
    return this.element;
  }

  /** @param {string} command */
  async #ask(command) {
    const number = ++this.#asked;
    this.#answer.classList.add('pending');
    // The old answer's buttons must not take a second tap.
    this.#answer.inert = true;
    const blocks = await consult(command);
    if (number !== this.#asked) return;
    this.#answer.classList.remove('pending');
    this.#answer.inert = false;
    this.#answer.replaceChildren(...this.#drawAnswer(blocks));
    if (!this.element.isConnected) return;
    // The focus has a screen reader say the answer, and puts away a phone's keyboard.
    named(this.#answer, this.#answer.querySelector('.text')?.textContent ?? '', 'group').focus({ preventScroll: true });
    this.#answer.scrollIntoView({ block: blocks.length > 2 ? 'start' : 'nearest' });
  }

  /** @param {Block[]} blocks */
  #drawAnswer(blocks) {
    const press = (/** @type {string} */ command) => (/^\/(ladder|grid) /.test(command) ? void this.#ask(command) : this.play(command));
    return blocks.flatMap((block) => (block.kind === 'board' ? [boardWithWords(block)] : drawBlocks([block], press)));
  }
}
