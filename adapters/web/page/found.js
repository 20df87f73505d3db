// How a board stands: the rank, the words left and the words found.

import { el, named } from './dom.js';
import { label } from './text.js';

/** @import {TileInput} from './types.js' */

/** @param {TileInput} tiles */
export function score(tiles) {
  const found = tiles.total - tiles.left.reduce((sum, left) => sum + left.count, 0);
  const tally = `${found} / ${tiles.total}`;
  const bar = Object.assign(el('progress'), { max: tiles.total, value: found });
  // Many lengths fit a phone only if the first alone says what its number counts.
  const labels = tiles.left.map((left, i) => (i > 0 && tiles.left.length > 3 ? `${parseInt(left.label, 10)}:` : left.label));
  const lengths = tiles.left.map((left, i) => el('li', '', el('span', '', labels[i]), ' ', el('strong', '', String(left.count))));
  return [
    el('p', 'tally', tiles.rank && el('strong', 'rank', tiles.rank), el('span', 'points', tiles.points), el('strong', 'count', tally)),
    named(bar, label('found')),
    named(el('ul', 'lengths', ...lengths), label('left')),
  ];
}

/** @param {TileInput} tiles */
export function latestWords(tiles) {
  const words = [...(tiles.found ?? [])].reverse();
  return [el('strong', '', label('words')), el('span', '', words.join('  '))];
}

/** @param {TileInput} tiles */
export function wordLists(tiles) {
  const left = tiles.left.map((length) => el('tr', '', el('td', '', length.label), el('td', '', String(length.count))));
  return [
    ...wordList('found', tiles.found),
    ...wordList('bonus', tiles.bonus),
    ...wordList('taken', tiles.taken),
    el('h2', '', label('left')),
    el('table', '', ...left),
  ];
}

/**
 * @param {string} name
 * @param {string[]} words
 */
function wordList(name, words = []) {
  if (words.length === 0) return [];
  const sorted = [...words].sort((a, b) => a.length - b.length || a.localeCompare(b));
  return [el('h2', '', label(name)), el('ul', `words ${name}`, ...sorted.map((word) => el('li', '', word)))];
}
