// The browser's history: an entry for each screen, and one more while a sheet is open.

import { byId } from './dom.js';
import { closeSheet, sheetIsOpen } from './frame.js';

/** @typedef {{round: string, depth: number, sheet?: boolean}} Entry Depth counts the page's screens behind it. */

export class Trail {
  /** The round that the player is at, or '' for home. */
  round = '';
  /** Set while the page itself steps back from a closed sheet's entry. */
  #stepping = false;
  #arrived;

  /** @param {() => void} arrived Is called when the round is to be shown afresh. */
  constructor(arrived) {
    this.#arrived = arrived;
    new MutationObserver(() => this.#record()).observe(byId('sheet'), { attributeFilter: ['open'] });
    addEventListener('popstate', () => {
      if (!history.state) return; // a new link, with which the page starts again
      if (!this.#stepping) {
        closeSheet();
        if (history.state.round !== this.round) this.#arriveAt(history.state.round);
      }
      this.#stepping = false;
      this.#record();
    });
  }

  /** @param {string} round Where to start, unless the page was reloaded. */
  begin(round) {
    if (!history.state) history.replaceState({ round, depth: 0 }, '');
    this.#arriveAt(history.state.round);
    this.#record();
  }

  /** @param {string} round One that is on the screen now. */
  add(round) {
    this.round = round;
    this.#record();
  }

  back() {
    if (history.state.depth > 0) history.back();
    else this.home();
  }

  /** Puts home in the place of this screen. */
  home() {
    history.replaceState({ ...history.state, round: '' }, '');
    closeSheet();
    this.#arriveAt('');
  }

  /** @param {string} round */
  #arriveAt(round) {
    this.round = round;
    this.#arrived();
  }

  /** Makes the history match what is shown. */
  #record() {
    /** @type {Entry | null} */
    let entry = history.state;
    if (!entry || this.#stepping) return;
    if (entry.round !== this.round) {
      const next = { round: this.round, depth: entry.depth + 1 };
      history[entry.sheet ? 'replaceState' : 'pushState'](next, '');
      entry = next;
    }
    if (sheetIsOpen() && !entry.sheet) history.pushState({ ...entry, sheet: true }, '');
    if (!sheetIsOpen() && entry.sheet) {
      this.#stepping = true;
      history.back();
    }
  }
}
