// The page's own keyboard, which has the dictionary's letters.

import { button, el, icon, named } from './dom.js';
import { label } from './text.js';

/**
 * @param {import('./types.js').Key[][]} rows
 * @param {{type: (letter: string) => void, erase: () => void, enter: () => void}} typist
 */
export function keyboard(rows, { type, erase, enter }) {
  const lines = rows.map((row) => el('div', 'keys', ...row.map((key) => button('key', () => type(key.typed), key.shown))));
  lines.at(-1)?.prepend(named(button('key wide', erase, icon('erase')), label('erase')));
  lines.at(-1)?.append(named(button('key wide enter', enter, icon('enter')), label('enter')));
  const element = named(el('div', 'keyboard', ...lines), label('keys'), 'group');
  element.style.setProperty('--rows', String(rows.length));
  return element;
}
