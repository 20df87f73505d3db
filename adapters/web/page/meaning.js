// What a word means, as the bot's define says.

import { button, el, named } from './dom.js';
import { openSheet } from './frame.js';
import { wordOf } from './rungs.js';
import { ask } from './server.js';
import { label, spans } from './text.js';

/** @import {Block, Ladder} from './types.js' */

/**
 * Asks a solver or define, once. It is no move, so it is neither kept nor sent again.
 * @param {string} command
 * @returns {Promise<Block[]>}
 */
export async function consult(command) {
  const { status, answer } = await ask('solve', { command });
  return answer.blocks ?? [{ kind: 'text', text: [{ text: label(status === 413 ? 'solve_too_long' : 'no_answer') }] }];
}

/** Shows one word's meaning at a time. */
export class Meaning {
  element = named(el('div', 'meaning', el('p', 'note', label('tap_word'))), label('meaning'), 'group');
  #word = '';

  constructor() {
    this.element.setAttribute('aria-live', 'polite');
    this.element.tabIndex = 0; // it scrolls
  }

  /** @param {string} word */
  async show(word) {
    this.#word = word;
    this.element.replaceChildren(el('p', 'text', el('strong', '', word)));
    const blocks = await consult(`/wordbot define ${word}`);
    if (word !== this.#word) return;
    this.element.replaceChildren(...blocks.flatMap((block) => (block.kind === 'text' || block.kind === 'note' ? [el('p', block.kind, ...spans(block.text))] : [])));
  }
}

/** @param {string} word */
function openMeaning(word) {
  const meaning = new Meaning();
  openSheet([el('h2', 'title', word), meaning.element]);
  void meaning.show(word);
}

/**
 * Makes the link of a rare rung give its meaning without leaving the game.
 * @param {HTMLElement} notes
 * @param {string} word
 */
export function withRareMeaning(notes, word) {
  notes.addEventListener('click', (event) => {
    if (!(event.target instanceof Element && event.target.closest('a'))) return;
    event.preventDefault();
    event.stopPropagation();
    openMeaning(word);
  }, { capture: true });
  return notes;
}

/**
 * Makes each rung of a drawn ladder a button that gives its meaning. A puzzle that has only its start stays as it is.
 * @param {HTMLElement} list
 * @param {Ladder} ladder
 */
export function withMeanings(list, { rungs }) {
  for (const [i, rung] of rungs.length > 1 ? rungs.entries() : []) {
    const [word, item] = [wordOf(rung), list.children[i]];
    const control = button('defined', () => openMeaning(word), item.children[0]);
    control.title = label('what_means', { word });
    item.prepend(control);
  }
  return list;
}
