// Choosing and filling the screen: a position's input, or the bot's blocks.

import { fillCards } from './cards.js';
import { byId, el, redraw } from './dom.js';
import { isForControl } from './entry.js';
import { closeSheet, setClock, setTitle, sheetIsOpen } from './frame.js';
import { rungScreen } from './runginput.js';
import { plain } from './text.js';
import { tileScreen } from './tileinput.js';
import { boardWithWords } from './wordlists.js';

/** @import {Answer, Block, InputScreen, Play} from './types.js' */

/** How long the move that ends a puzzle stays on the screen, in milliseconds. */
const lastMoveShownFor = 1100;

export class Screen {
  /** @type {InputScreen | undefined} */
  input;
  /** @type {Play | undefined} */
  play;
  #cards = el('div', 'cards');
  #review = el('div', 'review');
  /** Differs between screens that cannot be updated into each other. */
  #kind = '';
  /** The finish that waits for the last move to be seen. @type {Answer | undefined} */
  #held;

  /** @param {import('./moves.js').Moves} moves */
  constructor(moves) {
    this.moves = moves;
    addEventListener('keydown', (event) => {
      const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
      if (!shortcut && !sheetIsOpen() && !isForControl(event) && !this.#held && this.input?.key(event)) event.preventDefault();
    });
  }

  /** @param {Answer} answer */
  show(answer) {
    const { play } = answer;
    const input = play && !play.guess && play.round === this.play?.round ? this.input : undefined;
    if (!play || !input || !(this.#held || input.finish(play))) return this.#draw(answer);
    if (!this.#held) setTimeout(() => this.#held && this.#draw(this.#held), lastMoveShownFor);
    input.element.classList.add('over');
    this.#held = answer;
  }

  /**
   * Shows a screen that the bot does not send.
   * @param {string} title
   * @param {HTMLElement} element
   */
  showOwn(title, element) {
    if (!element.isConnected) {
      this.#draw({});
      this.#kind = '';
      byId('screen').replaceChildren(element);
      byId('title').focus();
    }
    setTitle(title);
  }

  /** @param {Answer} answer */
  #draw({ play, blocks = [] }) {
    this.#held = undefined;
    // The answer to a move has no standings.
    if (play && play.round === this.play?.round && play.standings.length === 0) play.standings = this.play.standings;
    this.play = play;
    const heading = play && blocks[0]?.kind === 'heading' ? blocks[0] : undefined;
    setTitle(heading ? plain(heading.text) : 'Wordbot');
    setClock(play ? play.startsIn || play.endsIn : 0);

    const kind = JSON.stringify([play?.round, play?.guess, play?.tiles?.keys, play?.rungs?.goal, document.documentElement.lang]);
    const changed = kind !== this.#kind;
    if (changed) this.#begin(kind, play);
    if (play && this.input) this.input.show(play, blocks);
    else if (play?.startsIn) this.#showCards(blocks.filter((block) => block.kind === 'text'));
    else this.#showCards([...blocks.slice(heading ? 1 : 0), ...(play?.standings ?? [])]);
    redraw(this.#review, play?.review, () => [play?.review && el('section', 'card', boardWithWords(play.review))]);
    if (changed) (this.input?.entry ?? byId('title')).focus({ preventScroll: true });
  }

  /**
   * @param {string} kind
   * @param {Play} [play]
   */
  #begin(kind, play) {
    if (this.input) closeSheet();
    this.#kind = kind;
    this.input?.help.opener.remove();
    this.input = (play?.tiles && tileScreen(play, play.tiles, this.moves)) ?? (play?.rungs && rungScreen(play, play.rungs, this.moves));
    if (this.input) byId('menu').before(this.input.help.opener);
    this.#cards = el('div', play ? 'cards result' : 'cards');
    if (play && !play.endsIn) this.#cards.ariaLive = 'polite';
    byId('screen').replaceChildren(...(this.input ? [this.input.element] : [this.#cards, this.#review]));
    byId('screen').scrollTop = 0;
  }

  /** @param {Block[]} blocks */
  #showCards(blocks) {
    fillCards(this.#cards, blocks, (command) => this.moves.add(command));
  }
}
