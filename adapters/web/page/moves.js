// The moves on their way. Each is kept until it is answered, and is sent again under
// the same id, which the bot counts once.

import { insist, kept, secret } from './server.js';

/**
 * @typedef {object} Move
 * @property {string} id
 * @property {string} secret
 * @property {string} command
 * @property {string} round The round that was on the screen.
 * @property {string} word The word guessed, or ''.
 * @property {boolean} anyOrder Set if it need not wait for the moves before it.
 */

/** A browser has six connections to a server. */
const maxInFlight = 4;
const doubleTapMillis = 400;

export class Moves {
  /** @type {Move[]} */
  #waiting = JSON.parse(kept.get('moves') || '[]');
  /** @type {Set<Move>} */
  #inFlight = new Set();
  /** Counts the moves sent and answered, so that a look which one overtook can be dropped. */
  changes = 0;
  /** The round that is on the screen. */
  round = '';
  #sent = 0;
  #lastPress = { command: '', at: 0 };
  #newestAnswered = 0;

  /** @param {(move: Move, result: Awaited<ReturnType<typeof insist>>, newest: boolean) => void} answered */
  constructor(answered) {
    this.answered = answered;
  }

  get idle() {
    return this.#waiting.length === 0;
  }

  /**
   * Returns the words of a round that are not yet answered, oldest first.
   * @param {string} round
   */
  waiting(round) {
    return this.#waiting.filter((move) => move.word && move.round === round && move.secret === secret).map((move) => move.word);
  }

  /** @param {string} command */
  add(command, word = '', anyOrder = false) {
    // A double tap is one press.
    const tappedTwice = this.#lastPress.command === command && performance.now() - this.#lastPress.at < doubleTapMillis;
    if (!word && (tappedTwice || this.#waiting.at(-1)?.command === command)) return;
    this.#lastPress = { command, at: performance.now() };
    const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
    this.#waiting.push({ id, secret, round: this.round, command, word, anyOrder });
    this.send();
  }

  send() {
    kept.set('moves', JSON.stringify(this.#waiting));
    for (const [i, move] of this.#waiting.slice(0, maxInFlight).entries()) {
      if (i > 0 && !(move.anyOrder && this.#waiting[i - 1].anyOrder)) break;
      if (!this.#inFlight.has(move)) void this.#deliver(move);
    }
  }

  /** @param {Move} move */
  async #deliver(move) {
    const number = ++this.#sent;
    this.changes++;
    this.#inFlight.add(move);
    const result = await insist('press', { id: move.id, command: move.command }, move.secret);
    this.changes++;
    this.#inFlight.delete(move);
    this.#waiting = this.#waiting.filter((other) => other !== move);
    this.#newestAnswered = Math.max(this.#newestAnswered, number);
    this.send();
    // A move that was kept from an earlier link may be another player's.
    if (move.secret === secret) this.answered(move, result, number === this.#newestAnswered);
  }
}
