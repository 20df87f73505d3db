// A board of any size that only shows paths.

import { svg } from './dom.js';

/** @import {Cell} from './types.js' */

const pitch = 40;

export class TracedBoard {
  #paths = svg('g', {});

  /** @param {string[][]} tiles A hole is ''. */
  constructor(tiles) {
    this.columns = Math.max(...tiles.map((row) => row.length));
    const [faces, letters] = [svg('g', {}), svg('g', {})];
    for (const [row, line] of tiles.entries()) {
      for (const [col, tile] of line.entries()) {
        if (!tile) continue;
        faces.append(svg('rect', { x: `${col * pitch + 2}`, y: `${row * pitch + 2}`, width: `${pitch - 4}`, height: `${pitch - 4}`, rx: '9' }));
        const letter = svg('text', { ...middle({ row, col }), dy: '.35em', 'font-size': `${Math.min(20, 36 / [...tile].length)}` });
        letter.append(tile);
        letters.append(letter);
      }
    }
    const name = tiles.map((row) => row.filter(Boolean).join(' ')).join(', ');
    this.element = svg('svg', { class: 'path-board', viewBox: `0 0 ${this.columns * pitch} ${tiles.length * pitch}`, role: 'img', 'aria-label': name });
    this.element.append(faces, this.#paths, letters);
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
