// A screen or a sheet that has just come or gone takes no taps, since they were meant for what was there before.

import { byId } from './dom.js';

/** Longer than a double tap, and shorter than it takes to read a screen and aim. */
const settleMillis = 400;

export function ignoreStrayTaps() {
  const state = document.body.classList;
  let timer = 0;
  const changes = new MutationObserver((records) => {
    if (records.some((record) => record.removedNodes[0]?.nodeName === 'NOSCRIPT')) return; // the first screen
    state.add('settling');
    clearTimeout(timer);
    timer = setTimeout(() => state.remove('settling'), settleMillis);
  });
  changes.observe(byId('screen'), { childList: true });
  changes.observe(byId('sheet'), { childList: true, attributeFilter: ['open'] });

  /** @param {MouseEvent} event */
  function filter(event) {
    const byKey = event.type === 'click' && event.detail === 0;
    if (byKey || !state.contains('settling')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener('pointerdown', filter, true);
  addEventListener('click', filter, true);
}
