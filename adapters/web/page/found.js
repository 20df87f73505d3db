// How a board stands: the rank, the words left and the words found.

import { el } from './dom.js';
import { label } from './text.js';

/** @import {TileInput} from './types.js' */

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
