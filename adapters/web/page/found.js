// How a hunt stands: the rank, the words left and the words found.

import { el, named } from './dom.js';
import { label } from './text.js';

/** @import {HuntPlay} from './types.js' */

/** @param {HuntPlay} hunt */
export function score(hunt) {
  const found = hunt.total - hunt.left.reduce((sum, left) => sum + left.count, 0);
  const tally = `${found} / ${hunt.total}`;
  const bar = Object.assign(el('progress'), { max: hunt.total, value: found });
  // Many lengths fit a phone only if the first alone says what its number counts.
  const labels = hunt.left.map((left, i) => (i > 0 && hunt.left.length > 3 ? `${parseInt(left.label, 10)}:` : left.label));
  const lengths = hunt.left.map((left, i) => el('li', '', el('span', '', labels[i]), ' ', el('strong', '', String(left.count))));
  return [
    el('p', 'tally', hunt.rank && el('strong', 'rank', hunt.rank), el('span', 'points', hunt.points), el('strong', 'count', tally)),
    named(bar, label('found')),
    named(el('ul', 'lengths', ...lengths), label('left')),
  ];
}

/** @param {HuntPlay} hunt */
export function latestWords(hunt) {
  const words = [...(hunt.found ?? [])].reverse();
  return [el('strong', '', label('words')), el('span', '', words.join('  '))];
}

/** @param {HuntPlay} hunt */
export function wordLists(hunt) {
  const left = hunt.left.map((length) => el('tr', '', el('td', '', length.label), el('td', '', String(length.count))));
  return [
    ...wordList('found', hunt.found),
    ...wordList('bonus', hunt.bonus),
    ...wordList('taken', hunt.taken),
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
