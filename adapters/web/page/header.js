// The header's buttons, and the banners under it.

import { button, byId, el, icon, named } from './dom.js';
import { capitals, label, spans } from './text.js';

/** @import {Button, Span} from './types.js' */

/**
 * Draws all that has the bot's wording.
 * @param {Button[]} menu
 * @param {(command: string) => void} press
 * @param {() => void} openSolve
 */
export function drawHeader(menu, press, openSolve) {
  byId('offline').textContent = label('offline');
  named(byId('home'), label('back')).replaceChildren(icon('back'));
  const controls = menu.map((item, i) => named(button('icon', () => press(item.command), icon(i ? 'table' : 'stats')), item.label));
  controls.unshift(named(button('icon to-solve', openSolve, icon('solve')), label('solve')));
  for (const control of controls) control.title = control.ariaLabel ?? '';
  byId('menu').replaceChildren(...controls);
}

/** @type {string[]} */
let uncounted = [];

/**
 * Says that a word did not count. This stays until it is closed, since a sheet would go with its screen.
 * @param {string} word
 * @param {Span[]} [why]
 */
export function tellUncounted(word, why) {
  uncounted.push(capitals(word));
  const close = () => {
    uncounted = [];
    byId('uncounted').replaceChildren();
    byId('title').focus();
  };
  const text = el('p', '', el('strong', '', label('not_counted', { words: uncounted.join(', ') })), ' ', ...spans(why));
  byId('uncounted').replaceChildren(text, named(button('icon', close, icon('close')), label('close')));
}
