// What surrounds every screen: the title, the clock, and the sheet that slides over it.

import { button, byId, el, icon, named } from './dom.js';
import { label } from './text.js';

const sheet = /** @type {HTMLDialogElement} */ (byId('sheet'));
sheet.addEventListener('click', (event) => event.target === sheet && sheet.close());

/** @param {HTMLElement[]} content */
export function openSheet(content) {
  const close = named(button('icon close', closeSheet, icon('close')), label('close'));
  named(sheet, content[0]?.textContent ?? '');
  sheet.replaceChildren(el('div', 'card', close, ...content));
  if (!sheet.open) sheet.showModal();
  close.focus();
}

export function closeSheet() {
  sheet.close();
}

export function sheetIsOpen() {
  return sheet.open;
}

/** @param {string} title */
export function setTitle(title) {
  if (byId('title').textContent === title) return;
  // What follows the name, such as a date, has a line of its own where the header is narrow.
  const [name, ...rest] = title.split(' · ');
  byId('title').replaceChildren(name, rest.length ? el('small', '', el('span', '', ' · '), rest.join(' · ')) : '');
  document.title = title;
}

/** When the clock reaches zero, by performance.now(), so that a wrong system time does no harm. */
let zeroAt = 0;

/** @param {number} left in milliseconds, or 0 for no clock */
export function setClock(left) {
  const at = left > 0 ? performance.now() + left : 0;
  // A slow answer must not make the seconds jump about.
  if (Math.abs(at - zeroAt) > 700) zeroAt = at;
  tick();
}

function tick() {
  const clock = byId('clock');
  const seconds = Math.max(0, Math.ceil((zeroAt - performance.now()) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  clock.hidden = zeroAt === 0;
  if (clock.textContent === time) return;
  clock.textContent = time;
  clock.classList.toggle('urgent', seconds <= 10);
  named(clock, label('time_left', { time }));
}
setInterval(tick, 250);
