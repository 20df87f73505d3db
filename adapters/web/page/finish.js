// The head of a finished puzzle: how it went, and what to do next.

import { drawButtons, drawFigures } from './blocks.js';
import { el, redraw } from './dom.js';
import { spans } from './text.js';

/** @import {Finish} from './types.js' */

const confettiPieces = 28;

/** @param {import('./blocks.js').Press} press */
export function finishPart(press) {
  const confetti = el('div', 'confetti');
  const headline = Object.assign(el('h2', 'headline'), { tabIndex: -1 });
  const outcome = Object.assign(el('div', 'outcome'), { id: 'outcome' });
  const buttons = el('div', 'buttons');
  const element = el('section', 'finish', confetti, headline, outcome, buttons);
  // A screen reader says the outcome with the headline, and again when the player's place changes.
  headline.setAttribute('aria-describedby', outcome.id);
  outcome.setAttribute('role', 'status');
  // This waits for the screen to be in place.
  queueMicrotask(() => headline.focus({ preventScroll: true }));

  /** @param {Finish} finish */
  function show(finish) {
    element.classList.toggle('won', finish.won);
    redraw(confetti, finish.won, () => Array.from({ length: finish.won ? confettiPieces : 0 }, piece));
    redraw(headline, finish.headline, () => [finish.headline]);
    redraw(outcome, [finish.summary, finish.figures], () => [finish.summary && el('p', '', ...spans(finish.summary)), finish.figures.length > 0 && drawFigures(finish.figures)]);
    redraw(buttons, finish.buttons, () => drawButtons(finish.buttons, press));
  }
  return { element, show };
}

function piece() {
  const element = el('span');
  for (const name of ['--x', '--y', '--turn']) element.style.setProperty(name, (2 * Math.random() - 1).toFixed(2));
  return element;
}
