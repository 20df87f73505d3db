// The line that tells what became of a move, and otherwise how the player stands.

import { el, flash, redraw } from './dom.js';
import { spans } from './text.js';

/** @import {Span, Verdict} from './types.js' */

const shownFor = 4000;

export class VerdictLine {
  #told = el('p', 'verdict');
  #resting = el('p', 'resting');
  #timer = 0;
  element = el('div', 'verdict-line', this.#told, this.#resting);

  constructor() {
    this.#told.setAttribute('role', 'status');
  }

  /** @param {Span[]} [text] */
  rest(text) {
    redraw(this.#resting, text, () => spans(text));
  }

  /** @param {Verdict[]} verdicts */
  tell(verdicts) {
    const last = verdicts.at(-1);
    if (!last) return;
    this.#told.replaceChildren(el('span', '', ...spans(last.text)));
    this.#told.classList.add('fresh');
    flash(this.#told, last.kind);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#told.classList.remove('fresh'), shownFor);
  }
}
