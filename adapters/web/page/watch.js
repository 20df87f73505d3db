// Keeping the screen in step with changes made elsewhere. The server pushes them on a WebSocket.
// While there is none, the page asks by a request before each try for one.

import { ask, secret } from './server.js';

/** @import {Answer} from './types.js' */

/** How long a stream may be silent, in milliseconds: when it owes an answer, and between heartbeats. */
const patience = { answer: 5000, heartbeat: 45000 };
const retry = { first: 250, longest: 2500 };

export class Watch {
  /** What is being watched: a position, or '' for the list of puzzles. */
  round = '';
  /** @type {WebSocket | undefined} */
  #socket;
  #socketSecret = '';
  /** The last look. Pushes carry its mark, and are of use only while the rest still holds. */
  #asked = { mark: 0, round: '', changes: 0, secret: '' };
  /** @type {'' | 'request' | 'stream'} */
  #awaiting = '';
  #timer = 0;
  #moveTimer = 0;
  #wait = retry.first;
  #running = false;

  /**
   * @param {import('./moves.js').Moves} moves
   * @param {(result: {status: number, answer: Answer}) => void} seen Takes the round as it stands now, or a 401.
   */
  constructor(moves, seen) {
    this.moves = moves;
    this.seen = seen;
    // A phone that has slept or changed its network has a connection that only looks open.
    const reconnect = () => {
      this.#disconnect();
      if (this.#running && !document.hidden) this.look();
    };
    addEventListener('online', reconnect);
    document.addEventListener('visibilitychange', reconnect);
  }

  /**
   * Watches a round from now on.
   * @param {string} round
   */
  follow(round) {
    this.round = round;
    this.look();
  }

  /** Shows nothing more until the next look. */
  stop() {
    this.#running = false;
    this.#disconnect();
  }

  /** Has the round shown afresh. */
  look() {
    this.#running = true;
    if (this.#socketSecret !== secret) this.#disconnect();
    if (this.#awaiting) return;
    const { mark, round } = (this.#asked = { mark: this.#asked.mark + 1, round: this.round, changes: this.moves.changes, secret });
    if (this.#socket?.readyState !== WebSocket.OPEN) return void this.#request(round);
    this.#awaiting = 'stream';
    this.#socket.send(JSON.stringify({ mark, round }));
    this.#expectIn(patience.answer);
  }

  /** Set if the player has moved or gone elsewhere since the last look, so that its answers may be older than the screen. */
  get #overtaken() {
    return this.#asked.round !== this.round || this.#asked.changes !== this.moves.changes || this.#asked.secret !== secret;
  }

  /** @param {string} round */
  async #request(round) {
    this.#awaiting = 'request';
    const result = await ask('watch', { round });
    this.#awaiting = '';
    if (!this.#running) return;
    if (result.status === 401 && this.#asked.secret === secret) return this.seen(result);
    if (result.status !== 200) return this.#retry();
    if (this.#overtaken) return this.look();
    if (this.#socket?.readyState === WebSocket.OPEN) this.look();
    else if (!this.#socket && !document.hidden) this.#connect();
    this.seen(result);
    this.#lookAfterMove();
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(new URL('api/live', document.baseURI).href.replace('http', 'ws'), ['wordbot', secret]));
    this.#socketSecret = secret;
    socket.onopen = () => this.look();
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#expectIn(patience.answer);
  }

  /** @param {{mark?: number, answer: Answer}} push */
  #receive({ mark, answer }) {
    this.#wait = retry.first;
    this.#expectIn(patience.heartbeat);
    if (mark !== this.#asked.mark) return;
    this.#awaiting = '';
    if (this.#overtaken) return this.look();
    this.seen({ status: 200, answer });
    this.#lookAfterMove();
  }

  /** The answer to a move that is on its way may be older than what has just been shown, and will replace it. */
  #lookAfterMove() {
    clearTimeout(this.#moveTimer);
    if (this.moves.idle) return;
    this.#moveTimer = setTimeout(() => this.#running && (this.#overtaken || this.moves.idle ? this.look() : this.#lookAfterMove()), 50);
  }

  /** @param {number} wait */
  #expectIn(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), wait);
  }

  /** Looks again soon. Chance spreads out the pages that a restart has cut off together. */
  #retry() {
    this.#disconnect();
    if (!document.hidden) this.#timer = setTimeout(() => this.look(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(2 * this.#wait, retry.longest);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    if (this.#awaiting === 'stream') this.#awaiting = '';
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
