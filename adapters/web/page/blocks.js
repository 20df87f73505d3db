// Drawing the bot's blocks.

import { button, el, named } from './dom.js';
import { openForm } from './form.js';
import { withMeanings } from './meaning.js';
import { routeMap } from './routemap.js';
import { ladderList } from './rungs.js';
import { plain, spans } from './text.js';
import { boardWithWords } from './wordlists.js';

/** @import {Bar, Block, Button, Figure, Span} from './types.js' */
/** @typedef {(command: string) => void} Press */

/**
 * @param {Block[]} blocks
 * @param {Press} press
 */
export function drawBlocks(blocks, press) {
  return blocks.map((block) => {
    switch (block.kind) {
      case 'heading':
        return el('h2', '', ...spans(block.text));
      case 'table':
        return table(block.rows ?? []);
      case 'figures':
        return drawFigures(block.figures);
      case 'ladder':
        return withMeanings(ladderList(block.ladder), block.ladder);
      case 'routes':
        return routeMap(block.routes, block.goal, plain(block.text));
      case 'board':
        return block.claims ? boardWithWords(block) : smallBoard(block.tiles);
      case 'chart':
        return chart(plain(block.text), block.bars ?? []);
      case 'buttons':
        return el('div', 'buttons', ...drawButtons(block.buttons ?? [], press));
      case 'choice':
        return choice(plain(block.text), block.buttons ?? [], press);
      default:
        return el('p', block.kind, ...spans('text' in block ? block.text : []));
    }
  });
}

/**
 * Draws blocks on cards, with a new one at each heading.
 * @param {Block[]} blocks
 * @param {Press} press
 */
export function drawCards(blocks, press) {
  /** @type {Block[][]} */
  const cards = [];
  for (const block of blocks) {
    if (block.kind === 'heading' || cards.length === 0) cards.push([]);
    cards.at(-1)?.push(block);
  }
  return cards.map((card) => el('section', 'card', ...drawBlocks(card, press)));
}

/**
 * @param {Button[]} buttons
 * @param {Press} press
 */
export function drawButtons(buttons, press) {
  return buttons.map((b) => button(b.primary ? 'button primary' : 'button', () => (b.form ? openForm(b.command, b.form, press) : press(b.command)), b.label));
}

/** @param {Figure[]} figures */
export function drawFigures(figures) {
  return el('dl', 'figures', ...figures.map((figure) => el('div', '', el('dt', '', figure.label), el('dd', '', figure.value))));
}

/**
 * The roles are spelt out, since Safari drops them from rows that are laid out as flex boxes.
 * @param {Span[][][]} rows
 */
function table(rows) {
  const as = (/** @type {string} */ role, /** @type {HTMLElement} */ element) => (element.setAttribute('role', role), element);
  return as('table', el('table', 'lines', ...rows.map((row) => as('row', el('tr', '', ...row.map((cell) => as('cell', el('td', '', ...spans(cell)))))))));
}

/** @param {string[][]} tiles */
function smallBoard(tiles) {
  const isTile = (/** @type {string} */ tile) => /\p{L}/u.test(tile);
  const rows = tiles.map((row) => el('div', 'row', ...row.map((tile) => (isTile(tile) ? el('span', 'letter', tile) : el('span', 'letter hole')))));
  return named(el('div', 'small-board', ...rows), tiles.map((row) => row.filter(isTile).join(' ')).join(', '), 'img');
}

/**
 * @param {string} title
 * @param {Bar[]} bars
 */
function chart(title, bars) {
  const most = Math.max(1, ...bars.map((bar) => bar.value));
  const rows = bars.map((bar) => {
    const fill = el('span', 'bar');
    fill.style.width = `${(85 * bar.value) / most}%`;
    return el('tr', '', el('td', '', bar.label), el('td', '', fill, String(bar.value)));
  });
  return el('table', 'chart', el('caption', '', title), ...rows);
}

/**
 * A list that opens in place. A native menu would act on each arrow key.
 * @param {string} prompt
 * @param {Button[]} options
 * @param {Press} press
 */
function choice(prompt, options, press) {
  const summary = el('summary', 'button', prompt);
  const menu = el('details', '', summary, el('div', 'buttons', ...drawButtons(options, press)));
  // A list that the page opens again, after a redraw or on Back, must not scroll.
  summary.addEventListener('click', () => requestAnimationFrame(() => menu.scrollIntoView({ block: 'nearest' })));
  return menu;
}
