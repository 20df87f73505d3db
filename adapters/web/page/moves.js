// The moves on their way. Each is kept until it is answered, and is sent again under the same id,
// which the bot counts once. So any tab of the same player may send it.

import { onDevice } from './kept.js';
import { insist, secret } from './server.js';

/**
 * @typedef {object} Move
 * @property {string} id
 * @property {number} at When it was made.
 * @property {string} command
 * @property {string} round The round that the command names, or ''. Only a move with one outlasts its tab.
 * @property {string} word The word guessed, or ''.
 * @property {boolean} anyOrder Set if it need not wait for the moves before it.
 *
 * @typedef {object} Listener
 * @property {(move: Move, answer: Answer, how: {newest: boolean, own: boolean}) => void} answered Own means that this page made the move.
 * @property {() => void} refused The link has ended. The moves wait for another.
 * @property {() => void} changed Another tab has added or sent a move.
 */

/** @import {Answer} from './types.js' */

/** A browser has six connections to a server. */
const maxInFlight = 4;
const doubleTapMillis = 400;
/** How long a tab has to send its own move, and so get the verdict, before another tab does. */
const headStartMillis = 3000;
/** The bot remembers an id for two days. After that it could count a move twice. */
const moveLife = 47 * 3600_000;

export class Moves {
  /** Counts the moves sent and answered, so that a look which one overtook can be dropped. */
  changes = 0;
  /** The round that is on the screen. */
  round = '';
  #player = '';
  /** Oldest first. @type {Move[]} */
  #waiting = [];
  /** @type {Set<string>} */
  #inFlight = new Set();
  /** @type {Set<string>} */
  #own = new Set();
  #sent = 0;
  #newestAnswered = 0;
  #lastPress = { command: '', at: 0 };

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    addEventListener('storage', (event) => {
      if (!event.key?.startsWith(`move:${this.#player}:`)) return;
      this.#load();
      listener.changed();
      setTimeout(() => this.#send(), headStartMillis);
    });
  }

  get idle() {
    return this.#waiting.length === 0;
  }

  /**
   * Returns the words of a round that are not yet answered, oldest first.
   * @param {string} round
   */
  waiting(round) {
    return this.#waiting.filter((move) => move.word && move.round === round).map((move) => move.word);
  }

  /**
   * Sends what is kept for the player whom the secret names, or stops sending for ''.
   * @param {string} player
   */
  sendAs(player) {
    if (player !== this.#player) this.#waiting = [];
    this.#player = player;
    this.#load();
    this.#send();
  }

  /** @param {string} command */
  add(command, word = '', anyOrder = false) {
    const last = this.#waiting.at(-1);
    // A double tap is one press.
    const tappedTwice = this.#lastPress.command === command && performance.now() - this.#lastPress.at < doubleTapMillis;
    if (!word && (tappedTwice || last?.command === command)) return;
    this.#lastPress = { command, at: performance.now() };
    const id = crypto.getRandomValues(new Uint32Array(4)).join('-');
    const round = command.includes(this.round) ? this.round : '';
    const move = { id, at: Math.max(Date.now(), (last?.at ?? 0) + 1), command, round, word, anyOrder };
    if (round) onDevice.set(`move:${this.#player}:${id}`, JSON.stringify(move));
    this.#own.add(id);
    this.#waiting.push(move);
    this.#send();
  }

  /** Each move is stored under a name of its own, so that two tabs never overwrite each other's. */
  #load() {
    /** @type {Move[]} */
    const stored = onDevice.under(`move:${this.#player}:`).map(([, move]) => JSON.parse(move));
    const held = this.#waiting.filter((move) => !move.round || this.#inFlight.has(move.id));
    this.#waiting = [...held, ...stored.filter((move) => !held.some(({ id }) => id === move.id))];
    this.#waiting.sort((a, b) => a.at - b.at);
  }

  #send() {
    const next = this.#player ? this.#waiting.slice(0, maxInFlight) : [];
    for (const [i, move] of next.entries()) {
      if (i > 0 && !(move.anyOrder && next[i - 1].anyOrder)) break;
      if (!this.#inFlight.has(move.id)) void this.#deliver(move);
    }
  }

  /** @param {Move} move */
  async #deliver(move) {
    const [number, player, bearer] = [++this.#sent, this.#player, secret];
    this.changes++;
    this.#inFlight.add(move.id);
    const tooOld = Date.now() - move.at > moveLife;
    const { status, answer } = await (tooOld ? { status: 0, answer: {} } : insist('press', { id: move.id, command: move.command }, bearer));
    this.changes++;
    this.#inFlight.delete(move.id);
    if (status === 401) return bearer === secret ? this.listener.refused() : this.#send();
    onDevice.remove(`move:${player}:${move.id}`);
    this.#waiting = this.#waiting.filter(({ id }) => id !== move.id);
    this.#newestAnswered = Math.max(this.#newestAnswered, number);
    this.#send();
    if (player === this.#player) this.listener.answered(move, answer, { newest: number === this.#newestAnswered, own: this.#own.delete(move.id) });
  }
}
