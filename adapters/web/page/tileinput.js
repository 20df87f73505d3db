// The screen on which a word is a path over tiles.

import { drawBlocks } from './blocks.js';
import { Board } from './board.js';
import { Controls } from './controls.js';
import { button, el, icon, named, redraw } from './dom.js';
import { entryBox, keepFocusOn } from './entry.js';
import { followFinger } from './finger.js';
import { openSheet } from './frame.js';
import { Help } from './help.js';
import { fly } from './motion.js';
import { pairedLetters } from './path.js';
import { Score, wordsLeft } from './score.js';
import { capitals, label, plain, typedLetter } from './text.js';
import { VerdictLine } from './verdict.js';
import { wordsSoFar } from './wordlists.js';

/** @import {Block, Cell, InputScreen, TileInput, Play} from './types.js' */

/** @type {Record<string, Cell>} */
const arrows = { ArrowUp: { row: -1, col: 0 }, ArrowDown: { row: 1, col: 0 }, ArrowLeft: { row: 0, col: -1 }, ArrowRight: { row: 0, col: 1 } };
const maxTyped = 40;

/**
 * @param {Play} play
 * @param {TileInput} tiles
 * @param {import('./moves.js').Moves} moves
 * @returns {InputScreen}
 */
export function tileScreen(play, tiles, moves) {
  const press = (/** @type {string} */ command) => moves.add(command);
  /** The paths of the words that await their verdicts. @type {Map<string, Cell[]>} */
  const sent = new Map();
  /** The player's words, bonuses too, in the order that the page learnt of them. @type {string[]} */
  let finds = [];
  const board = new Board(tiles, {
    changed: showWords,
    submitted(word, path) {
      help.close();
      sent.set(word, path);
      moves.add(`${play.guess} ${word}`, word, true);
      showWords();
    },
  });
  followFinger(board);

  const [help, score, verdicts, controls] = [new Help(tiles.claims ? 'claims' : 'tiles', play.task), new Score(tiles), new VerdictLine(), new Controls(press)];
  const entry = entryBox('word');
  entry.dataset.prompt = label('drag');
  const erase = named(button('icon', () => board.erase(), icon('erase')), label('erase'));
  const enter = named(button('icon enter', () => board.submit(), icon('enter')), label('enter'));
  const [side, sheet] = [named(el('aside', 'card'), label('words')), el('div', 'stack')];
  side.tabIndex = 0;
  /** @type {Block[]} */
  let notes = [];
  const panels = [side, sheet].map((element) => ({ element, words: wordsSoFar(tiles, (word) => board.show(word)) }));
  const latest = button('latest', () => openSheet([el('h2', 'title', label('words')), sheet]));

  function showWords() {
    const waiting = moves.waiting(play.round).map(capitals).reverse();
    entry.textContent = capitals(board.word) || (waiting[0] ?? '');
    entry.classList.toggle('pending', !board.word);
    for (const control of [erase, enter]) control.setAttribute('aria-disabled', String(!board.word));
    redraw(latest, [waiting, finds], () => {
      const unsent = waiting.map((word) => named(el('span', 'pending', `◷ ${word}`), label('not_sent', { word }), 'img'));
      const found = [...finds].reverse().map((word) => el('span', '', word));
      return [el('strong', '', label('words')), el('span', 'recent', ...unsent, ...found)];
    });
  }
  board.setPath([]);

  /** @param {TileInput} next */
  function showTiles(next) {
    tiles = next;
    const own = [...(tiles.bonus ?? []).map((word) => `★${word}`), ...(tiles.found ?? [])];
    finds = [...new Set([...finds, ...own])].filter((word) => own.includes(word));
    board.mark(tiles);
    score.show(tiles);
    showWords();
  }

  /**
   * @param {string} word
   * @param {string} kind
   */
  function land(word, kind) {
    board.flash(sent.get(word) ?? [], kind);
    if (sent.delete(word) && ['accepted', 'bonus'].includes(kind)) fly(capitals(word), entry, latest.querySelector('strong') ?? latest);
  }

  /** Advice takes the place of the progress, and a board with claims has no other count of the words left. */
  function smallPrint() {
    if (tiles.claims) return play.advice ? plain(play.progress) : tiles.aboutBonus;
    return tiles.spent.length && !play.advice ? label('about_spent') : '';
  }

  const stage = el('div', 'stage', help.element, score.element, verdicts.element, el('div', 'entry', erase, entry, enter), el('div', 'table', board.element), latest, controls.element);
  keepFocusOn(stage, entry);
  return {
    element: el('div', 'input with-tiles', stage, side),
    entry,
    help,
    show(next, blocks) {
      play = next;
      notes = next.endsIn ? [] : blocks.filter((block) => block.kind === 'note');
      showTiles(next.tiles ?? tiles);
      score.showLeaders(play.standings);
      verdicts.rest(play.advice ?? play.progress, smallPrint());
      for (const { element, words } of panels) {
        redraw(element, [tiles, play.standings, notes], () => [...drawBlocks(play.standings, press), words(tiles), ...drawBlocks(notes, press)]);
      }
      controls.show(play);
    },
    tell(told, guessed) {
      const kind = told[0]?.kind ?? '';
      if (told.length) help.close();
      verdicts.tell(told, kind === 'bonus' ? tiles.aboutBonus : '');
      land(guessed, kind);
      showWords();
    },
    finish({ final }) {
      const word = final.tiles?.found?.at(-1);
      if (!final.tiles || !word || wordsLeft(final.tiles) > 0) return false;
      showTiles(final.tiles);
      verdicts.tell([{ kind: 'accepted', text: [{ text: word }] }]);
      for (const last of [...sent.keys()]) land(last, 'accepted');
      return true;
    },
    key(event) {
      const paired = tiles.pairs ? [...pairedLetters.keys()].map((typed) => ({ shown: typed, typed })) : [];
      const letter = typedLetter(event, [...tiles.keys.flat(), ...paired]);
      if (letter) board.type((board.word + letter).slice(0, maxTyped));
      else if (event.key === 'Enter') board.submit();
      else if (event.key === 'Backspace') board.erase();
      else if (event.key === 'Escape') board.setPath([]);
      else if (event.key in arrows) board.moveFocus(arrows[event.key]);
      else return false;
      if (letter) entry.focus({ preventScroll: true });
      return true;
    },
  };
}
