// How a board stands: the rank or the title, the bar, and the words left by length.

import { el, flash, named, ornament, redraw } from './dom.js';
import { label, plain } from './text.js';

/** @import {Block, TileInput} from './types.js' */

/** As many as fit a phone beside the player's own score. */
const leadersShown = 2;

/** @param {TileInput} tiles */
export function wordsLeft({ claims, total, found = [], left }) {
  return claims ? total - found.length : left.reduce((sum, { count }) => sum + count, 0);
}

export class Score {
  #rank = el('strong', 'rank');
  #leaders = el('span', 'leaders');
  #tally = el('span', 'tally');
  #fill = el('span', 'fill');
  #bar = named(el('div', 'meter', this.#fill), label('found'), 'progressbar');
  #lengths = named(el('ul', 'lengths'), label('left'));
  #cheer = el('p', 'cheer');
  #found = Infinity;
  element = el('div', 'score', el('p', 'standing', this.#rank, this.#leaders, this.#tally), this.#bar, this.#lengths, this.#cheer);

  /** @param {TileInput} tiles */
  constructor(tiles) {
    this.element.classList.toggle('titled', Boolean(tiles.claims));
    this.#cheer.setAttribute('role', 'status');
    this.#bar.setAttribute('aria-valuemax', String(tiles.total));
    for (const words of tiles.ranksAt ?? []) {
      const notch = el('span', 'notch');
      notch.style.left = `${(100 * words) / tiles.total}%`;
      this.#bar.append(notch);
    }
  }

  /**
   * Names who leads a channel's game, since a phone has no room for its table.
   * @param {Block[]} standings
   */
  showLeaders(standings) {
    const rows = standings.flatMap((block) => (block.kind === 'table' ? (block.rows ?? []) : []));
    const names = rows.slice(0, leadersShown).map(([name]) => plain(name));
    redraw(this.#leaders, names, () => names.map((name) => el('span', '', name)));
  }

  /** @param {TileInput} tiles */
  show(tiles) {
    const found = tiles.total - wordsLeft(tiles);
    if (found > this.#found && tiles.rank && tiles.rank !== this.#rank.textContent) {
      this.#cheer.replaceChildren(ornament('sign', '✦ '), label('new_rank', { rank: tiles.rank }));
      flash(this.#cheer, 'bonus');
      setTimeout(() => delete this.#cheer.dataset.flash, 2200);
    }
    this.#found = found;
    this.#rank.textContent = tiles.claims?.title ?? tiles.rank;
    this.#fill.style.width = `${(100 * found) / tiles.total}%`;
    this.#bar.setAttribute('aria-valuenow', String(found));
    const bonuses = tiles.bonus?.length ?? 0;
    redraw(this.#tally, [tiles.points, found, bonuses], () => [
      el('span', 'points', tiles.points),
      bonuses > 0 && named(el('span', 'stars', `★${bonuses}`), `${label('bonus')}: ${bonuses}`, 'img'),
      el('strong', 'count', `${found} / ${tiles.total}`),
    ]);
    // Many lengths fit a phone only if the first alone says what its number counts.
    const heads = tiles.left.map((left, i) => (i > 0 && tiles.left.length > 2 ? `${left.letters}:` : `${left.label}:`));
    redraw(this.#lengths, tiles.left, () => tiles.left.map((left, i) => el('li', '', el('span', '', heads[i]), ' ', el('strong', '', String(left.count)))));
  }
}
