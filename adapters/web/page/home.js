// The top of the first screen: the dailies, and whatever else is waiting for the player.

import { drawButtons } from './blocks.js';
import { el, named, ornament } from './dom.js';
import { wordOf } from './rungs.js';
import { spans } from './text.js';
import { TracedBoard } from './traced.js';

/** @import {Block, Card, Home} from './types.js' */
/** @import {Press} from './blocks.js' */

/**
 * @param {Home} home
 * @param {Press} press
 */
export function drawHome(home, press) {
  return [
    el('div', 'today', el('h2', '', home.date), el('p', 'streak', ...spans(home.streak))),
    el('div', 'dailies', ...home.dailies.map((card) => daily(card, press))),
    ...home.lists.map((list) => el('section', 'waiting', el('h2', '', list.title), el('ul', '', ...list.cards.map((card) => line(card, press))))),
  ];
}

/**
 * @param {Card} card
 * @param {Press} press
 */
function daily(card, press) {
  const about = el('div', 'about',
    el('div', 'daily-head', el('h3', '', card.title), el('span', 'badge', card.badge)),
    el('p', 'detail', ...spans(card.detail)),
    card.others && el('p', 'others', ...spans(card.others)),
    opener(card, press));
  return el('section', `card daily is-${card.stage}`, picture(card.picture), about);
}

/**
 * @param {Card} card
 * @param {Press} press
 */
function line(card, press) {
  return el('li', `is-${card.stage}`, el('p', '', card.title && el('strong', '', card.title), ...spans(card.detail)), opener(card, press));
}

/**
 * Returns the button that covers a card. Its name tells it from those of the other cards.
 * @param {Card} card
 * @param {Press} press
 */
function opener(card, press) {
  const [control] = drawButtons([card.open], press);
  return card.title ? named(control, `${card.open.label}: ${card.title}`) : control;
}

/** @param {Block} [block] */
function picture(block) {
  if (block?.kind === 'board' && block.claims) return ornament('picture', new TracedBoard(block.tiles, block.claims).element);
  /** @type {string[][]} */
  let rows = [];
  if (block?.kind === 'board') rows = block.tiles;
  if (block?.kind === 'ladder') {
    const first = [...wordOf(block.ladder.rungs[0])];
    rows = [first, first.map(() => ''), first.map(() => ''), [...(block.ladder.goal ?? '')]];
  }
  const tile = (/** @type {string} */ text) => (/\p{L}/u.test(text) ? el('span', 'letter', text) : el('span', text ? 'letter hole' : 'letter blank'));
  const drawn = el('div', `picture of-${block?.kind}`, ...rows.map((row) => el('div', 'row', ...row.map(tile))));
  drawn.style.setProperty('--across', String(Math.max(4, rows.length, ...rows.map((row) => row.length))));
  drawn.setAttribute('aria-hidden', 'true');
  return drawn;
}
