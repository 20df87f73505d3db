// The box that shows the word being made, and the rule for what has the keyboard.

import { el, named } from './dom.js';
import { label } from './text.js';

/** @param {string} className */
export function entryBox(className) {
  const entry = named(el('div', className), label('new_word'), 'textbox');
  entry.tabIndex = 0;
  entry.setAttribute('aria-live', 'polite');
  entry.setAttribute('aria-describedby', 'title resting');
  return entry;
}

/**
 * Gives the focus to the entry after any click on the stage. A button that kept it would take the next Enter.
 * @param {HTMLElement} stage
 * @param {HTMLElement} entry
 */
export function keepFocusOn(stage, entry) {
  stage.addEventListener('mousedown', (event) => {
    event.preventDefault();
    entry.focus({ preventScroll: true });
  });
}

/**
 * Reports whether Enter is meant for a control that the player has tabbed to. On a key or a tile it plays the word.
 * @param {KeyboardEvent} event
 */
export function isForControl(event) {
  return event.key === 'Enter' && event.target instanceof Element && event.target.matches('a, summary, button:not(.tile, .key:not(.wide))');
}
