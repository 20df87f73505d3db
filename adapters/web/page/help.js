// How to play, in one small picture. It covers nothing that is played on, and goes with the first move.

import { button, el, icon, named, ornament, svg } from './dom.js';
import { onDevice } from './kept.js';
import { label, spans } from './text.js';

/** @import {Span} from './types.js' */

export class Help {
  element = named(el('div', 'help'), label('help'), 'note');
  /** The ? in the header. */
  opener = named(button('icon', () => this.#show(this.element.hidden), icon('help')), label('help'));

  /**
   * @param {'tiles' | 'claims' | 'rungs'} kind
   * @param {Span[] | undefined} task
   */
  constructor(kind, task) {
    this.storedAs = `learned-${kind}`;
    const [picture, how] = kind === 'rungs' ? [rungsPicture(), label('how_rungs')] : [tilesPicture(), label('how_tiles')];
    const close = named(button('icon', () => this.close(), icon('close')), label('close'));
    this.element.append(picture, el('p', '', ...spans(task), ' ', how), close);
    this.#show(!onDevice.get(this.storedAs));
  }

  close() {
    if (this.element.contains(document.activeElement)) this.opener.focus();
    this.#show(false);
  }

  /** @param {boolean} open */
  #show(open) {
    if (!open) onDevice.set(this.storedAs, 'yes');
    this.element.hidden = !open;
    this.opener.setAttribute('aria-expanded', String(open));
  }
}

/** The example's first four letters are a word, which winds over six tiles. */
function tilesPicture() {
  const letters = [...label('example_tiles')];
  const tiles = [0, 1, 2, 4, 5, 3].map((i) => el('span', i < 4 ? 'letter used' : 'letter', letters[i]));
  const line = svg('svg', { viewBox: '0 0 2 3' });
  line.append(svg('polyline', { points: '.5,.5 1.5,.5 .5,1.5 1.5,2.5' }));
  return ornament('example traced', line, ...tiles);
}

function rungsPicture() {
  const words = label('example_rungs').split(' ');
  const tile = (/** @type {number} */ row, /** @type {number} */ i) => el('span', row > 0 && words[row][i] !== words[row - 1][i] ? 'letter changed' : 'letter', words[row][i]);
  return ornament('example', ...words.flatMap((word, row) => [...word].map((_, i) => tile(row, i))));
}
