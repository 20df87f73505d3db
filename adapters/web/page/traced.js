// A board of any size that only shows paths and claims.

import { claimLines, claimOn } from './claims.js';
import { svg } from './dom.js';

/** @import {Cell, Claims} from './types.js' */

const pitch = 40;

export class TracedBoard {
  #marks = svg('g', {});
  #paths = svg('g', {});
  #letters = svg('g', {});

  /**
   * @param {string[][]} tiles A hole is ''.
   * @param {Claims} [claims]
   */
  constructor(tiles, claims) {
    this.tiles = tiles;
    this.columns = Math.max(...tiles.map((row) => row.length));
    const name = tiles.map((row) => row.filter(Boolean).join(' ')).join(', ');
    this.element = svg('svg', { class: 'path-board', viewBox: `0 0 ${this.columns * pitch} ${tiles.length * pitch}`, role: 'img', 'aria-label': name });
    this.element.append(this.#marks, this.#paths, this.#letters);
    this.mark(claims);
  }

  /** @param {Claims} [claims] */
  mark(claims) {
    this.#marks.replaceChildren(...(claims ? claimLines(claims, pitch) : []));
    this.#letters.replaceChildren();
    for (const [row, line] of this.tiles.entries()) {
      for (const [col, tile] of line.entries()) {
        if (!tile) continue;
        const { classes = '', number = '' } = claims ? claimOn(claims, { row, col }, tile) : {};
        const [x, y] = [col * pitch, row * pitch];
        // A word's line runs over the free tiles and under its own.
        const inset = classes.endsWith('missed') ? 7 : 4;
        if (classes.startsWith('claim')) this.#marks.append(square(x + inset, y + inset, pitch - 2 * inset, pitch, classes));
        else this.#marks.prepend(square(x + 2, y + 2, pitch - 4, 9, classes));
        this.#letters.append(caption(tile, { ...middle({ row, col }), class: classes, 'font-size': `${Math.min(20, 36 / [...tile].length)}` }));
        if (!number) continue;
        const badge = svg('g', { class: 'number' });
        badge.append(square(x, y, 14, classes === 'marked' ? 3 : 7), caption(number, { x: `${x + 7}`, y: `${y + 7}` }));
        this.#letters.append(badge);
      }
    }
  }

  /**
   * Draws some paths in place of those before, each with a ring on its first tile.
   * @param {Cell[][]} paths
   */
  show(paths) {
    const drawn = paths.filter((path) => path.length).flatMap((path) => {
      const points = path.map(middle);
      return [svg('polyline', { points: points.map(({ x, y }) => `${x},${y}`).join(' ') }), svg('circle', { cx: points[0].x, cy: points[0].y, r: '15' })];
    });
    this.#paths.replaceChildren(...drawn);
  }
}

/** @param {Cell} cell */
function middle({ row, col }) {
  return { x: `${(col + 0.5) * pitch}`, y: `${(row + 0.5) * pitch}` };
}

/** @type {(x: number, y: number, side: number, radius: number, classes?: string) => SVGElement} */
const square = (x, y, side, radius, classes = '') => svg('rect', { x: `${x}`, y: `${y}`, width: `${side}`, height: `${side}`, rx: `${radius}`, class: classes });

/**
 * @param {string} text
 * @param {Record<string, string>} attributes
 */
function caption(text, attributes) {
  const element = svg('text', { ...attributes, dy: '.35em' });
  element.append(text);
  return element;
}
