// The screen on which a word is typed as the next rung.

import { drawBlocks } from './blocks.js';
import { Controls } from './controls.js';
import { button, el, flash, named, ornament, redraw } from './dom.js';
import { entryBox, keepFocusOn } from './entry.js';
import { Help } from './help.js';
import { keyboard } from './keyboard.js';
import { withRareMeaning } from './meaning.js';
import { letters, rungNotes, rungTiles, wordOf } from './rungs.js';
import { capital, capitals, label, typedLetter } from './text.js';
import { VerdictLine } from './verdict.js';

/** @import {InputScreen, RungInput, Play} from './types.js' */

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
  const [help, verdicts, controls] = [new Help('rungs', play.task), new VerdictLine(), new Controls(press)];
  const [par, standings, played] = [el('p', 'par'), el('div', 'standings'), el('ol', 'rungs')];
  const steps = named(el('div', 'steps', played), label('so_far'), 'group');
  steps.tabIndex = 0; // it scrolls
  const entry = entryBox('row next');
  const goalMark = el('span', 'mark');
  const goal = button('goal', () => input.lastWord && send(input.lastWord), named(el('span', 'row', ...letters(input.goal ?? '')), input.goal ?? '', 'img'), goalMark);

  /** @param {string[]} next */
  function setTyped(next) {
    typed = next.slice(0, input.maxLetters);
    drawRows();
  }

  /** @param {string} word */
  function send(word) {
    if (!word) return;
    help.close();
    moves.add(`${play.guess} ${word}`, word);
    setTyped([]);
  }

  /** @param {string[]} waiting */
  function playedRows(waiting) {
    const rows = input.rungs.map((rung, i) => {
      const back = input.back[i];
      const tiles = back ? button('rung', () => press(`${play.guess} ${back}`), ornament('', rungTiles(rung)), el('span', 'spoken', label('go_back', { word: wordOf(rung) }))) : rungTiles(rung);
      return el('li', '', tiles, withRareMeaning(rungNotes(rung), wordOf(rung)));
    });
    const unsent = waiting.map((word) => el('li', 'pending', named(el('span', 'row', ...letters(word)), label('not_sent', { word }), 'img'), ornament('mark', '◷')));
    return [...rows, ...unsent];
  }

  function drawRows() {
    const newest = wordOf(input.rungs[input.rungs.length - 1]);
    // A push can bring a rung before its answer does.
    const waiting = moves.waiting(play.round).map(capitals).filter((word, i) => i > 0 || word !== newest);
    const last = [...(waiting.at(-1) ?? newest)];
    if (redraw(played, [input.rungs, input.back, waiting], () => playedRows(waiting))) steps.scrollTop = 0;
    redraw(entry, [typed, last], () => entryTiles(typed, last));
    redraw(par, input.rungs.length, () => [pips(input), label('par', { par: input.par })]);
    const canFinish = input.lastWord !== '' && waiting.length === 0;
    goal.setAttribute('aria-disabled', String(!canFinish));
    goalMark.textContent = canFinish ? label('finish_now') : label('goal');
  }

  const typist = { type: (/** @type {string} */ letter) => setTyped([...typed, letter]), erase: () => setTyped(typed.slice(0, -1)), enter: () => send(typed.join('')) };
  const climb = el('div', 'climb', steps, entry, goal);
  const stage = el('div', 'stage', help.element, par, verdicts.element, standings, climb, controls.element, keyboard(input.keyboard, typist));
  keepFocusOn(stage, entry);
  return {
    element: el('div', 'input with-rungs', stage),
    entry,
    help,
    show(next) {
      [play, input] = [next, next.rungs ?? input];
      verdicts.rest(play.advice ?? play.progress);
      drawRows();
      redraw(standings, play.standings, () => drawBlocks(play.standings.slice(0, 1), press));
      controls.show(play);
    },
    tell(told, guessed) {
      if (told.length) help.close();
      verdicts.tell(told);
      drawRows();
      const kind = guessed && told[0]?.kind;
      if (kind) flash(kind === 'accepted' ? /** @type {HTMLElement} */ (played.children[input.rungs.length - 1]) : entry, kind);
    },
    finish({ final }) {
      if (!final.rungs || final.rungs.goal) return false;
      input = final.rungs;
      played.replaceChildren(...playedRows([]));
      par.replaceChildren(pips(input), label('par', { par: input.par }));
      verdicts.tell([{ kind: 'accepted', text: [{ text: wordOf(input.rungs[input.rungs.length - 1]) }] }]);
      climb.classList.add('reached');
      return true;
    },
    key(event) {
      const letter = typedLetter(event, input.keyboard.flat());
      if (letter) typist.type(letter);
      else if (event.key === 'Enter') typist.enter();
      else if (event.key === 'Backspace') typist.erase();
      else if (event.key === 'Escape') setTyped([]);
      else return false;
      if (letter) entry.focus({ preventScroll: true });
      return true;
    },
  };
}

/**
 * @param {string[]} typed
 * @param {string[]} last The letters of the word that it follows.
 */
function entryTiles(typed, last) {
  return Array.from({ length: Math.max(last.length, typed.length) }, (_, i) => {
    const letter = capital(typed[i] ?? '');
    return el('span', `letter${letter && letter !== last[i] ? ' changed' : ''}${i === typed.length ? ' caret' : ''}`, letter);
  });
}

/**
 * Draws a dot for each step of par, and fills one for each step taken.
 * @param {RungInput} input
 */
function pips({ par, rungs }) {
  const taken = rungs.length - 1;
  return ornament('pips', ...Array.from({ length: par }, (_, i) => el('i', i < taken ? 'taken' : '')), taken > par && `+${taken - par}`);
}
