// Drawing a ladder's words as rows of tiles.

import { el, named } from './dom.js';
import { label, link } from './text.js';

/** @import {Ladder, Rung} from './types.js' */

/** @param {Rung} rung */
export function wordOf(rung) {
  return rung.head + rung.changed + rung.tail;
}

/**
 * @param {string} word
 * @param {string} className
 */
export function letters(word, className = 'letter') {
  return [...word].map((letter) => el('span', className, letter));
}

/** @param {Rung} rung */
export function rungTiles(rung) {
  const word = wordOf(rung);
  const row = el('span', 'row', ...letters(rung.head), ...letters(rung.changed, 'letter changed'), ...letters(rung.tail));
  return named(row, rung.changed ? label('rung', { word, letter: rung.changed }) : word, 'img');
}

/** @param {Rung} rung */
export function rungNotes(rung) {
  const rare = rung.rare && (rung.url ? link(rung.url, label('rare')) : label('rare'));
  return el('span', 'mark', rung.mark && el('span', '', rung.mark), rare);
}

/** @param {string} goal */
function goalRow(goal) {
  return el('li', 'goal', named(el('span', 'row', ...letters(goal)), goal, 'img'), el('span', 'mark', label('goal')));
}

/** @param {Ladder} ladder */
export function ladderList(ladder) {
  const rungs = ladder.rungs.map((rung) => el('li', '', rungTiles(rung), rungNotes(rung)));
  const gap = el('li', 'gap');
  gap.setAttribute('aria-hidden', 'true');
  return el('ol', 'rungs', ...rungs, ...(ladder.goal ? [gap, goalRow(ladder.goal)] : []));
}
