// A board's words, laid out by length or by number. A tap on one traces it and gives its meaning.

import { claimClasses } from './claims.js';
import { button, el, named, ornament } from './dom.js';
import { Meaning } from './meaning.js';
import { spelling } from './path.js';
import { label } from './text.js';
import { TracedBoard } from './traced.js';

/** @import {BoardBlock, Cell, Claims, ListedWord, TileInput} from './types.js' */

/** Each kind of word has a sign as well as a colour, and a label that the key gives. They are listed in this order. */
const kinds = new Map([
  ['found', { sign: '✓', name: 'found' }],
  ['bonus', { sign: '★', name: 'bonus' }],
  ['taken', { sign: '↺', name: 'taken' }],
  ['missed', { sign: '–', name: 'missed' }],
  ['rare', { sign: '†', name: 'rare_words' }],
]);
/** A board with more columns than this needs a phone's whole width. */
const narrowBoard = 7;

/** A board that stays in view, and the words that can be traced on it. */
class WordList {
  #board;
  #meaning = new Meaning();
  #lists = el('div', 'lists');
  #chosen = '';
  /** @type {(word: ListedWord) => Cell[]} */
  pathOf = (word) => word.path ?? [];

  /**
   * @param {string[][]} tiles
   * @param {Cell[][]} traces What is drawn until a word is chosen.
   * @param {boolean} large Gives a phone's whole width to a board of any size.
   */
  constructor(tiles, traces = [], large = false) {
    this.#board = new TracedBoard(tiles);
    this.#board.show(traces);
    const viewer = el('div', large || this.#board.columns > narrowBoard ? 'viewer large' : 'viewer', this.#board.element, this.#meaning.element);
    this.element = el('div', 'word-list', viewer, this.#lists);
  }

  /**
   * @param {ListedWord[]} words
   * @param {{letters: number, count: number}[]} left The lengths that have words still to find.
   */
  list(words, left = []) {
    this.#meaning.element.hidden = words.length === 0;
    const lengthOf = (/** @type {ListedWord} */ listed) => [...listed.word].length;
    // Players find the short words first, and afterwards want to see the long ones.
    const lengths = [...new Set([...words.map(lengthOf), ...left.map((l) => l.letters)])].sort((a, b) => (left.length ? a - b : b - a));
    const order = (/** @type {ListedWord} */ listed) => (listed.kind === 'rare' ? -1 : [...kinds.keys()].indexOf(listed.kind ?? ''));
    const sorted = [...words].sort((a, b) => order(a) - order(b) || a.word.localeCompare(b.word, document.documentElement.lang));
    const groups = lengths.map((count) => {
      const group = sorted.filter((listed) => lengthOf(listed) === count);
      const open = left.find((l) => l.letters === count);
      const aside = open ? `${label('left')}: ${open.count}` : group[0].worth;
      const heading = el('h2', '', label('of_letters', { count }), aside && el('span', '', ` · ${aside}`));
      return el('div', 'length', heading, group.length > 0 && el('ul', 'words', ...group.map((listed) => el('li', '', this.#chip(listed)))));
    });
    this.#lists.replaceChildren(key(words), ...groups);
  }

  /**
   * Draws claims on the board, and lists their words by number.
   * @param {Claims} claims
   * @param {ListedWord[]} others The words that claim no tile.
   */
  listClaims(claims, others = []) {
    const all = [...claims.words, ...others];
    this.#meaning.element.hidden = all.length === 0;
    this.#board.mark(claims);
    const numbered = claims.words.map((listed, i) => this.#chip(listed, claimClasses(claims, i), `${i + 1}. ${listed.word}`));
    const list = (/** @type {HTMLElement[]} */ chips) => (chips.length ? [el('ul', 'words', ...chips.map((chip) => el('li', '', chip)))] : []);
    this.#lists.replaceChildren(key(all), ...list(numbered), ...list(others.map((listed) => this.#chip(listed))));
  }

  /** @param {ListedWord} listed */
  #chip(listed, classes = listed.kind ?? '', text = listed.places ? `${listed.word} ×${listed.places}` : listed.word) {
    const { word } = listed;
    const kind = kinds.get(listed.kind ?? '');
    const chip = button(`chip ${classes}`, () => this.#choose(listed, chip), kind && ornament('word-sign', kind.sign), text);
    chip.setAttribute('aria-current', String(word === this.#chosen));
    return kind ? named(chip, `${text}, ${label(kind.name)}`) : chip;
  }

  /**
   * @param {ListedWord} listed
   * @param {HTMLElement} chip
   */
  #choose(listed, chip) {
    this.#chosen = listed.word;
    for (const other of this.#lists.querySelectorAll('.chip')) other.setAttribute('aria-current', String(other === chip));
    this.#board.show([this.pathOf(listed)]);
    void this.#meaning.show(listed.word);
  }
}

/**
 * Explains the signs that are in use, and counts their words.
 * @param {ListedWord[]} words
 */
function key(words) {
  const entries = [...kinds].map(([id, kind]) => {
    const count = words.filter((listed) => listed.kind === id).length;
    return count > 0 && el('span', id, ornament('word-sign', kind.sign), `${label(kind.name)} `, el('strong', '', String(count)));
  });
  return el('p', 'signs', ...entries);
}

/**
 * Draws a finished or a solved board with its words.
 * @param {BoardBlock} board
 */
export function boardWithWords({ tiles, words = [], traces, claims }) {
  const list = new WordList(tiles, traces, Boolean(claims));
  if (claims) list.listClaims(claims);
  else list.list(words);
  return list.element;
}

/**
 * Returns a function that draws the words of a board that is being played. The chosen word stays chosen.
 * @param {TileInput} tiles
 * @param {(word: string) => void} trace Takes a word as it is typed.
 */
export function wordsSoFar({ keys, steps, pairs }, trace) {
  const shown = keys.map((row) => row.map((tile) => ({ ...tile, typed: tile.shown })));
  const list = new WordList(keys.map((row) => row.map((tile) => tile.shown)));
  list.pathOf = ({ word }) => {
    const path = spelling(shown, steps, word, pairs);
    trace(path.map(({ row, col }) => keys[row][col].typed).join(''));
    return path;
  };
  return (/** @type {TileInput} */ { found = [], bonus = [], taken = [], left, claims }) => {
    const listed = Object.entries({ found, bonus, taken }).flatMap(([kind, words]) => words.map((word) => ({ word, kind })));
    if (claims) list.listClaims(claims, listed.filter(({ kind }) => kind !== 'found'));
    else list.list(listed, left);
    return list.element;
  };
}
