// The screen on which a word is typed as the next rung.

import { buttonsOf, drawBlocks, drawButtons } from './blocks.js';
import { button, el, flash, icon, named, redraw } from './dom.js';
import { goalRow, letters, rungNotes, rungTiles, wordOf } from './rungs.js';
import { capital, label, typedLetter } from './text.js';
import { VerdictLine } from './verdict.js';

/** @import {InputScreen, Key, RungInput, Play} from './types.js' */

/**
 * @param {Play} play
 * @param {RungInput} input
 * @param {import('./moves.js').Moves} moves
 * @returns {InputScreen}
 */
export function rungScreen(play, input, moves) {
  const press = (/** @type {string} */ command) => moves.add(command);
  /** @type {string[]} */
  let typed = [];
  /** The words that await their verdicts. @type {string[]} */
  const sent = [];
  const [played, ahead] = [el('ol', 'rungs'), el('ol', 'rungs')];
  const entry = named(el('div', 'row next'), label('new_word'), 'status');
  const [controls, standings] = [el('div', 'buttons controls'), el('div', 'standings')];
  const verdicts = new VerdictLine();
  const shown = (/** @type {string} */ word) => [...word].map(capital).join('');

  /** @param {string[]} next */
  function setTyped(next) {
    typed = next.slice(0, input.maxLetters);
    drawRows();
  }

  function submit() {
    if (typed.length === 0) return;
    const word = typed.join('');
    sent.push(word);
    moves.add(`${play.guess} ${word}`, word);
    setTyped([]);
  }

  function playedRows() {
    const rows = input.rungs.map((rung, i) => {
      const back = input.back[i];
      const tiles = back ? named(button('rung', () => press(`${play.guess} ${back}`), rungTiles(rung)), label('go_back', { word: wordOf(rung) })) : rungTiles(rung);
      return el('li', '', tiles, rungNotes(rung));
    });
    return [...rows, ...sent.map((word) => el('li', 'pending', el('span', 'row', ...letters(shown(word)))))];
  }

  function drawRows() {
    const last = [...wordOf(input.rungs[input.rungs.length - 1])];
    const boxes = Array.from({ length: Math.max(last.length, typed.length) }, (_, i) => {
      const letter = capital(typed[i] ?? '');
      return el('span', `letter${letter && letter !== last[i] ? ' changed' : ''}${i === typed.length ? ' caret' : ''}`, letter);
    });
    const grew = redraw(played, [input.rungs, input.back, sent], playedRows);
    if (redraw(entry, [typed, last], () => boxes) || grew) entry.scrollIntoView({ block: 'nearest' });
    redraw(ahead, input.goal, () => [goalRow(input.goal ?? '')]);
  }

  const keys = keyboard(input.keyboard, (letter) => setTyped([...typed, letter]), () => setTyped(typed.slice(0, -1)), submit);
  const climb = el('div', 'climb', el('div', 'steps', played, entry), ahead);
  return {
    element: el('div', 'input', el('div', 'stage', verdicts.element, standings, climb, controls, keys)),
    show(next, blocks) {
      [play, input] = [next, next.rungs ?? input];
      verdicts.rest(play.advice ?? play.progress);
      drawRows();
      redraw(standings, play.standings, () => drawBlocks(play.standings, press));
      redraw(controls, buttonsOf(blocks), () => drawButtons(buttonsOf(blocks), press));
    },
    tell(told, guessed) {
      if (sent.includes(guessed)) sent.splice(sent.indexOf(guessed), 1);
      verdicts.tell(told);
      if (guessed && told.length) flash(entry, told[0].kind);
      drawRows();
    },
    key(event) {
      const letter = typedLetter(event, input.keyboard.flat());
      const onKey = event.target instanceof Element && event.target.matches('.key:focus-visible');
      if (letter) setTyped([...typed, letter]);
      else if (event.key === 'Enter' && typed.length && !onKey) submit();
      else if (event.key === 'Backspace') setTyped(typed.slice(0, -1));
      else if (event.key === 'Escape') setTyped([]);
      else return false;
      return true;
    },
  };
}

/**
 * @param {Key[][]} rows
 * @param {(letter: string) => void} type
 * @param {() => void} erase
 * @param {() => void} enter
 */
function keyboard(rows, type, erase, enter) {
  const lines = rows.map((row) => el('div', 'keys', ...row.map((key) => button('key', () => type(key.typed), key.shown))));
  lines.at(-1)?.prepend(named(button('key wide', erase, icon('erase')), label('erase')));
  lines.at(-1)?.append(named(button('key wide enter', enter, icon('enter')), label('enter')));
  const element = named(el('div', 'keyboard', ...lines), label('keys'), 'group');
  // A key that kept the focus after a click would take the real Enter.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  return element;
}
