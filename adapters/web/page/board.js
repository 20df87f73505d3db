// A board's tiles, and the word being made on them.

import { claimLines, claimOn } from './claims.js';
import { el, flash, named, svg } from './dom.js';
import { same, spelling, tapped } from './path.js';
import { label } from './text.js';

/** @import {Cell, Claims, TileInput, Key} from './types.js' */

export class Board {
  /** @type {Cell[]} */
  path = [];
  /** What will be sent. A typed word may have no path. */
  word = '';
  #line = svg('polyline', {});
  #claimed = svg('g', {});
  /** @type {{cell: Cell, key: Key, element: HTMLButtonElement}[]} */
  #tiles = [];

  /**
   * @param {TileInput} input
   * @param {{changed: () => void, submitted: (word: string, path: Cell[]) => void}} owner
   */
  constructor({ keys, steps, pairs }, owner) {
    this.keys = keys;
    this.steps = steps;
    this.pairs = pairs;
    this.owner = owner;
    this.rows = keys.length;
    this.columns = Math.max(...keys.map((line) => line.length));
    const overlay = svg('svg', { viewBox: `0 0 ${this.columns} ${this.rows}`, 'aria-hidden': 'true' });
    overlay.append(this.#claimed, this.#line);
    const tiles = keys.flatMap((line, row) => line.flatMap((key, col) => (key.typed ? [this.#addTile({ row, col }, key)] : [])));
    this.element = named(el('div', 'board', ...tiles, overlay), label('board'), 'group');
    this.element.style.setProperty('--rows', String(this.rows));
    this.element.style.setProperty('--columns', String(this.columns));
    tiles[0].tabIndex = 0;
  }

  /**
   * @param {Cell} cell
   * @param {Key} key
   */
  #addTile(cell, key) {
    const element = el('button', 'tile', el('span', key.shown.length > 1 ? 'long' : '', key.shown));
    element.style.gridArea = `${cell.row + 1} / ${cell.col + 1}`;
    element.tabIndex = -1;
    // Only a keyboard or a screen reader clicks a tile: the board captures fingers.
    element.addEventListener('click', (event) => {
      if (event.detail === 0) this.setPath(same(this.path.at(-1), cell) ? this.path.slice(0, -1) : tapped(this.path, cell, this.steps));
    });
    this.#tiles.push({ cell, key, element });
    return element;
  }

  /** @param {Cell} cell */
  #tileAt(cell) {
    return this.#tiles.find((tile) => same(tile.cell, cell));
  }

  /** @param {Cell} cell */
  has(cell) {
    return this.#tileAt(cell) !== undefined;
  }

  /** @param {TileInput} input */
  mark(input) {
    if (input.claims) return this.#markClaims(input.claims);
    for (const { cell, key, element } of this.#tiles) {
      const spent = element.classList.toggle('spent', input.spent.some((other) => same(other, cell)));
      const hinted = element.classList.toggle('hinted', input.hinted.some((other) => same(other, cell)));
      const name = hinted ? 'hinted_tile' : spent ? 'spent_tile' : 'tile';
      named(element, label(name, { letter: key.shown, row: cell.row + 1, column: cell.col + 1 }));
    }
  }

  /** @param {Claims} claims */
  #markClaims(claims) {
    this.#claimed.replaceChildren(...claimLines(claims, 1));
    for (const { cell, key, element } of this.#tiles) {
      const { classes, number, name } = claimOn(claims, cell, key.shown);
      element.className = `tile ${classes} ${element.classList.contains('shown') ? 'shown' : ''}`;
      named(element, name).dataset.number = number;
    }
  }

  /** @param {Cell[]} path */
  setPath(path, word = path.map((cell) => this.keys[cell.row][cell.col].typed).join('')) {
    this.path = path;
    this.word = word;
    for (const { cell, element } of this.#tiles) {
      const picked = path.some((used) => same(used, cell));
      element.setAttribute('aria-pressed', String(picked));
      element.classList.remove('shown');
      if (picked) delete element.dataset.flash;
    }
    this.drawLine();
    this.owner.changed();
  }

  /** @param {string} word */
  type(word) {
    this.setPath(spelling(this.keys, this.steps, word, this.pairs), word);
  }

  erase() {
    if (this.path.length) this.setPath(this.path.slice(0, -1));
    else this.type([...this.word].slice(0, -1).join(''));
  }

  /** One tile alone is a change of mind. */
  submit() {
    const { word, path } = this;
    this.setPath([]);
    if (word && path.length !== 1) this.owner.submitted(word, path);
  }

  /**
   * Draws a word's path without picking its tiles, until the next word is begun.
   * @param {string} word
   */
  show(word) {
    this.setPath([]);
    const path = spelling(this.keys, this.steps, word.toLowerCase(), this.pairs);
    this.#line.setAttribute('points', path.map((cell) => `${cell.col + 0.5},${cell.row + 0.5}`).join(' '));
    for (const { cell, element } of this.#tiles) element.classList.toggle('shown', path.some((used) => same(used, cell)));
  }

  /** @param {{x: number, y: number}} [finger] */
  drawLine(finger) {
    const points = this.path.map((cell) => `${cell.col + 0.5},${cell.row + 0.5}`);
    if (finger && points.length) points.push(`${finger.x},${finger.y}`);
    this.#line.setAttribute('points', points.join(' '));
  }

  /**
   * @param {Cell[]} path
   * @param {string} kind
   */
  flash(path, kind) {
    for (const { cell, element } of this.#tiles) if (path.some((used) => same(used, cell))) flash(element, kind);
  }

  /**
   * Moves the focus to the next tile in a direction, over any hole.
   * @param {Cell} step
   */
  moveFocus(step) {
    const from = this.#tiles.find((tile) => tile.element === document.activeElement);
    let to = from ? undefined : this.#tiles[0];
    for (let n = 1; from && !to && n < Math.max(this.rows, this.columns); n++) {
      to = this.#tileAt({ row: from.cell.row + n * step.row, col: from.cell.col + n * step.col });
    }
    if (!to) return;
    for (const tile of this.#tiles) tile.element.tabIndex = tile === to ? 0 : -1;
    to.element.focus();
  }
}
