// Paths over a board. Whether a path is a word is for the bot to say.

/** @import {Cell, Key} from './types.js' */

/**
 * @param {Cell | undefined} a
 * @param {Cell | undefined} b
 */
export function same(a, b) {
  return a !== undefined && a.row === b?.row && a.col === b.col;
}

/**
 * @param {Cell} from
 * @param {Cell} to
 * @param {Cell[]} steps
 */
function leadsTo(from, to, steps) {
  return steps.some((step) => from.row + step.row === to.row && from.col + step.col === to.col);
}

/**
 * Returns the path after a finger has moved onto a tile. Moving back takes a tile off.
 * @param {Cell[]} path
 * @param {Cell} cell
 * @param {Cell[]} steps
 */
export function dragged(path, cell, steps) {
  if (same(path.at(-2), cell)) return path.slice(0, -1);
  const last = path.at(-1);
  return last && leadsTo(last, cell, steps) && !path.some((used) => same(used, cell)) ? [...path, cell] : path;
}

/**
 * Returns the path after a tap: cut back to the tile, led on to it, or begun again at it.
 * @param {Cell[]} path
 * @param {Cell} cell
 * @param {Cell[]} steps
 */
export function tapped(path, cell, steps) {
  const at = path.findIndex((used) => same(used, cell));
  if (at >= 0) return path.slice(0, at + 1);
  const last = path.at(-1);
  return last && leadsTo(last, cell, steps) ? [...path, cell] : [cell];
}

/** Bounds the search on a board with many tiles alike. */
const maxTries = 5000;

/** The letters that two tiles can spell, on a board that allows it. */
export const pairedLetters = new Map(Object.entries({ ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' }));

/** @param {string} text */
function inPairs(text) {
  return [...text.toLowerCase()].map((letter) => pairedLetters.get(letter) ?? letter).join('');
}

/**
 * Returns a path that spells typed letters, or an empty one. Its last tile may have more, as Qu has.
 * @param {Key[][]} tiles
 * @param {Cell[]} steps
 * @param {string} typed
 * @param {boolean} pairs Lets Ä and AE stand for each other, and so on.
 */
export function spelling(tiles, steps, typed, pairs = false) {
  const exact = exactSpelling(tiles, steps, typed);
  if (exact.length || !pairs) return exact;
  const spelledOut = tiles.map((line) => line.map((tile) => ({ ...tile, typed: inPairs(tile.typed ?? '') })));
  return exactSpelling(spelledOut, steps, inPairs(typed));
}

/**
 * @param {Key[][]} tiles
 * @param {Cell[]} steps
 * @param {string} typed
 */
function exactSpelling(tiles, steps, typed) {
  const cells = tiles.flatMap((line, row) => line.flatMap((tile, col) => (tile.typed ? [{ row, col }] : [])));
  let tries = 0;
  /** @type {(path: Cell[], rest: string) => Cell[] | undefined} */
  const extend = (path, rest) => {
    if (!rest) return path;
    for (const cell of cells) {
      const letters = tiles[cell.row][cell.col].typed;
      const longer = path.length ? dragged(path, cell, steps) : [cell];
      if (longer.length <= path.length || !(rest.startsWith(letters) || letters.startsWith(rest)) || ++tries > maxTries) continue;
      const whole = extend(longer, rest.slice(letters.length));
      if (whole) return whole;
    }
    return undefined;
  };
  return extend([], typed) ?? [];
}
