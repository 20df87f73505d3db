// What is drawn alike on every board whose words share no tile.

import { svg } from './dom.js';
import { same } from './path.js';
import { label } from './text.js';

/** @import {Cell, Claims} from './types.js' */

const colours = 10;

/**
 * Returns the classes that give a word its colour, and its look if it was only revealed.
 * @param {Claims} claims
 * @param {number} i
 */
export function claimClasses({ words }, i) {
  return `claim claim-${i % colours} ${words[i].kind}`;
}

/**
 * @param {Claims} claims
 * @param {number} pitch The width of a tile.
 */
export function claimLines(claims, pitch) {
  return claims.words.map(({ path = [] }, i) => {
    const points = path.map(({ row, col }) => `${(col + 0.5) * pitch},${(row + 0.5) * pitch}`).join(' ');
    return svg('polyline', { class: claimClasses(claims, i), points });
  });
}

/**
 * Returns a tile's classes, its number, and the name that a screen reader says. A word's
 * first tile has the word's number, and a hinted tile may have its place in the word.
 * @param {Claims} claims
 * @param {Cell} cell
 * @param {string} letter
 */
export function claimOn(claims, cell, letter) {
  const isHere = (/** @type {Cell | undefined} */ other) => same(other, cell);
  const tile = label('tile', { letter, row: cell.row + 1, column: cell.col + 1 });
  const i = claims.words.findIndex(({ path }) => path?.some(isHere));
  if (i >= 0) {
    const { word, path, kind } = claims.words[i];
    const name = label(kind === 'found' ? 'claimed_tile' : 'revealed_tile', { tile, number: i + 1, word });
    return { classes: claimClasses(claims, i), number: isHere(path?.[0]) ? String(i + 1) : '', name };
  }
  const number = claims.hinted.findIndex(isHere) + 1;
  if (!number) return { classes: '', number: '', name: tile };
  return { classes: 'marked', number: claims.inOrder ? String(number) : '', name: label(claims.inOrder ? 'ordered_tile' : 'marked_tile', { tile, number }) };
}
