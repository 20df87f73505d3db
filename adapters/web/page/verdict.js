// The line that tells what became of a move, and otherwise how the player stands.

import { el, flash, ornament, redraw } from './dom.js';
import { spans } from './text.js';

/** @import {Span, Verdict} from './types.js' */

const shownFor = 4000;

/** Each kind of verdict has a sign as well as a colour. @type {Record<string, string>} */
const signs = { accepted: '✓', bonus: '★', repeated: '↺', refused: '✕', wait: '◷' };

export class VerdictLine {
  #told = el('p', 'verdict');
  #resting = Object.assign(el('p', 'resting'), { id: 'resting' });
  #timer = 0;
  element = el('div', 'verdict-line', this.#told, this.#resting);

  constructor() {
    this.#told.setAttribute('role', 'status');
  }

  /**
   * @param {Span[]} [text]
   * @param {string} [aside] A line of small print.
   */
  rest(text, aside = '') {
    redraw(this.#resting, [text, aside], () => [...spans(text), aside !== '' && el('small', '', aside)]);
  }

  /**
   * @param {Verdict[]} verdicts
   * @param {string} [aside] A line of small print.
   */
  tell(verdicts, aside = '') {
    const last = verdicts.at(-1);
    if (!last) return;
    this.#told.replaceChildren(ornament('sign', signs[last.kind]), el('span', '', ...spans(last.text), aside !== '' && el('small', '', ' ', aside)));
    this.#told.classList.add('fresh');
    flash(this.#told, last.kind);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#told.classList.remove('fresh'), shownFor);
  }
}
