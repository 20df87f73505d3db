// Keeping the screen in step with moves made elsewhere.

import { ask } from './server.js';

/** @import {Answer} from './types.js' */

/** How often the page looks for moves made elsewhere, in milliseconds. */
const lookEvery = { clocked: 800, otherwise: 2500, atMost: 200 };

export class Watch {
  /** What is being watched: a position, or '' for the list of puzzles. */
  round = '';
  #timer = 0;
  #stopped = false;

  /**
   * @param {import('./moves.js').Moves} moves
   * @param {(result: {status: number, answer: Answer}) => void} seen Takes the round as it stands now, or a 401.
   */
  constructor(moves, seen) {
    this.moves = moves;
    this.seen = seen;
    addEventListener('online', () => this.look());
    document.addEventListener('visibilitychange', () => this.#lookIn(0));
  }

  /**
   * Watches a round that is on the screen already.
   * @param {string} round
   */
  follow(round) {
    this.round = round;
    this.#lookIn(lookEvery.clocked);
  }

  stop() {
    this.#stopped = true;
  }

  /** Has the round shown afresh. */
  async look() {
    clearTimeout(this.#timer);
    if (this.#stopped) return;
    const [round, changes] = [this.round, this.moves.changes];
    const result = await ask('watch', { round });
    if (result.status === 401 || (result.status === 200 && round === this.round && changes === this.moves.changes)) this.seen(result);
    const { play } = result.answer;
    const interval = play?.endsIn ? lookEvery.clocked : lookEvery.otherwise;
    this.#lookIn(Math.max(Math.min(interval, play?.startsIn || interval), lookEvery.atMost));
  }

  /** @param {number} wait */
  #lookIn(wait) {
    clearTimeout(this.#timer);
    if (!document.hidden) this.#timer = setTimeout(() => this.look(), wait);
  }
}
