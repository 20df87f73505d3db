// The buttons under an input. Each is made once and keeps its place, so that none slides under a finger or loses the focus.

import { button, el } from './dom.js';

/** @import {Control, Play} from './types.js' */

export class Controls {
  element = el('div', 'controls');
  /** @type {Control[]} */
  #controls = [];

  /** @param {(command: string) => void} press */
  constructor(press) {
    this.press = press;
  }

  /** @param {Play} play */
  show(play) {
    if (this.#controls.length === 0) this.element.append(...play.controls.map((_, i) => button('button', () => this.#pressed(i))));
    const stands = (/** @type {Control} */ control) => control.forVerdict && play.verdicts.length === 0;
    this.#controls = play.controls.map((control, i) => (stands(control) ? (this.#controls[i] ?? control) : control));
    this.#draw();
  }

  /** @param {number} i */
  #pressed(i) {
    const control = this.#controls[i];
    if (!control.command) return;
    this.press(control.command);
    if (control.forVerdict) this.#controls[i] = { ...control, command: '', note: '' };
    this.#draw();
  }

  #draw() {
    for (const [i, control] of this.#controls.entries()) {
      const element = this.element.children[i];
      // A button that is `disabled` would drop the focus.
      element.setAttribute('aria-disabled', String(!control.command));
      if (element.textContent !== `${control.label} ${control.note}`) element.replaceChildren(control.label, ' ', el('small', '', control.note));
    }
  }
}
