// The player's place on each screen: how far it is scrolled, and which lists are open.

import { byId } from './dom.js';

/** @type {Map<string, {top: number, open: (string | null | undefined)[]}>} */
const places = new Map();
const screen = byId('screen');
const lists = () => [...screen.querySelectorAll('details')];
const nameOf = (/** @type {Element} */ list) => list.firstElementChild?.textContent;

/** @param {string} round */
export function notePlace(round) {
  places.set(round, { top: screen.scrollTop, open: lists().filter((list) => list.open).map(nameOf) });
}

/** @param {string} round */
export function restorePlace(round) {
  const place = places.get(round);
  if (!place) return;
  const scroll = () => screen.scrollTop !== place.top && screen.scrollTo(0, place.top);
  for (const list of lists().filter((list) => !list.open && place.open.includes(nameOf(list)))) {
    list.open = true;
    // A list scrolls into view when it opens.
    list.addEventListener('toggle', scroll, { once: true });
  }
  scroll();
}
