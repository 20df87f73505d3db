// The screen on which a word is a path over tiles.

import { buttonsOf, drawBlocks, drawButtons } from './blocks.js';
import { Board } from './board.js';
import { button, el, icon, named, redraw } from './dom.js';
import { followFinger } from './finger.js';
import { latestWords, score, wordLists } from './found.js';
import { openSheet } from './frame.js';
import { capital, label, typedLetter } from './text.js';
import { VerdictLine } from './verdict.js';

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
  const board = new Board(tiles, {
    changed: showWord,
    submitted(word, path) {
      sent.set(word, path);
      moves.add(`${play.guess} ${word}`, word, true);
      showWord();
    },
  });
  followFinger(board);

  const word = el('output', 'word');
  word.dataset.prompt = label('drag');
  const erase = named(button('icon', () => board.erase(), icon('erase')), label('erase'));
  const enter = named(button('icon enter', () => board.submit(), icon('enter')), label('enter'));
  const verdicts = new VerdictLine();
  const [status, controls, side] = [el('div', 'score'), el('div', 'buttons controls'), el('aside', 'card')];
  /** @type {Block[]} */
  let notes = [];
  const details = () => [...drawBlocks(play.standings, press), ...drawBlocks(notes, press), ...wordLists(tiles)];
  const sheet = el('div', 'stack');
  const latest = button('latest', () => openSheet([el('h2', 'title', label('words')), sheet]));

  function showWord() {
    const text = board.word || ([...sent.keys()].at(-1) ?? '');
    word.textContent = [...text].map(capital).join('');
    word.classList.toggle('pending', !board.word);
    erase.disabled = enter.disabled = !board.word;
  }
  board.setPath([]);

  const stage = el('div', 'stage', status, verdicts.element, el('div', 'entry', erase, word, enter), el('div', 'table', board.element), latest, controls);
  return {
    element: el('div', 'input with-tiles', stage, side),
    show(next, blocks) {
      // Only the moves fit under the board, so any further buttons go with the words.
      const rows = blocks.filter((block) => block.kind === 'buttons');
      const moveButtons = buttonsOf(rows.slice(0, 1));
      [play, tiles] = [next, next.tiles ?? tiles];
      notes = [...rows.slice(1), ...(next.endsIn ? [] : blocks.filter((block) => block.kind === 'note'))];
      board.mark(tiles);
      verdicts.rest(play.advice ?? play.progress);
      redraw(status, tiles, () => score(tiles));
      redraw(latest, tiles, () => latestWords(tiles));
      for (const panel of [side, sheet]) redraw(panel, [tiles, play.standings, notes], details);
      redraw(controls, moveButtons, () => drawButtons(moveButtons, press));
    },
    tell(told, guessed) {
      verdicts.tell(told);
      if (told.length) board.flash(sent.get(guessed) ?? [], told[0].kind);
      sent.delete(guessed);
      showWord();
    },
    key(event) {
      const letter = typedLetter(event, tiles.keys.flat());
      if (letter) board.type((board.word + letter).slice(0, maxTyped));
      else if (event.key === 'Enter' && board.word) board.submit();
      else if (event.key === 'Backspace') board.erase();
      else if (event.key === 'Escape') board.setPath([]);
      else if (event.key in arrows) board.moveFocus(arrows[event.key]);
      else return false;
      return true;
    },
  };
}
