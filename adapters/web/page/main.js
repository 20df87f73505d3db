// The page's start, and what keeps it in step with the bot.

import { drawBlocks } from './blocks.js';
import { button, byId, icon, named } from './dom.js';
import { closeSheet, openSheet } from './frame.js';
import { Moves } from './moves.js';
import { Screen } from './screen.js';
import { ask, insist, kept, secret, switchLink } from './server.js';
import { label, setWording } from './text.js';

/** @import {Answer} from './types.js' */

/** How often the page looks for moves made elsewhere, in milliseconds. */
const lookEvery = { clocked: 800, otherwise: 2500, atMost: 200 };

const moves = new Moves(answered);
const screen = new Screen(moves);
/** What is being watched: a position, or '' for the list of puzzles. */
let round = '';
let linkEnded = false;
let timer = 0;

/** @param {string} next */
function setRound(next) {
  if (next !== round) history.pushState({ round: next }, '');
  round = next;
  byId('home').hidden = !round;
}

/** @param {Answer} answer */
function endLink(answer) {
  linkEnded = true;
  // A club that the player chose here may have ended or shut them out.
  const first = kept.get('firstSecret');
  if (first && first !== secret) return switchLink(first);
  setWording(answer);
  closeSheet();
  byId('home').hidden = byId('menu').hidden = true;
  screen.show(answer);
}

/** Looks at the round now, and then at intervals while the page can be seen. */
async function look() {
  clearTimeout(timer);
  if (linkEnded) return;
  const began = performance.now();
  const [watched, changes] = [round, moves.changes];
  const { status, answer } = await ask('watch', { round });
  if (status === 401) endLink(answer);
  else if (status === 200 && watched === round && changes === moves.changes) screen.show(answer);
  const interval = screen.play?.endsIn ? lookEvery.clocked : lookEvery.otherwise;
  const wait = Math.min(interval - (performance.now() - began), screen.play?.startsIn || interval);
  lookIn(Math.max(wait, lookEvery.atMost));
}

/** @param {number} wait */
function lookIn(wait) {
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(look, wait);
}

/** @type {Moves['answered']} */
function answered(move, { status, answer }, newest) {
  if (status === 401) return endLink(answer);
  if (answer.secret) return switchLink(answer.secret);
  const { play, blocks = [] } = answer;
  // The move that ends a puzzle would head its result, and go again at the next look.
  if (play?.round === round && play.verdicts.length && !play.guess) return void look();
  // A late verdict must not bring back a puzzle that the player has left.
  if (play && newest && (!move.word || play.round === round)) {
    if (!move.word) closeSheet();
    setRound(play.round);
    screen.show(answer);
    // Without a clock, this answer has all that a look would bring.
    if (!play.endsIn) lookIn(lookEvery.otherwise);
    else if (!move.word) lookIn(lookEvery.atMost);
  }
  const remark = !play && move.word && screen.input && blocks.length === 1 && blocks[0].kind === 'text' ? blocks[0].text : undefined;
  if (!play || play.round === round) screen.input?.tell(play?.verdicts ?? (remark ? [{ kind: 'refused', text: remark }] : []), move.word);
  if (!play && !remark && blocks.length) openSheet(drawBlocks(blocks, (command) => moves.add(command)));
  if (!newest && moves.idle) void look();
}

async function start() {
  const { status, answer } = await insist('start', {});
  if (status !== 200) return endLink(answer);
  setWording(answer);
  byId('offline').textContent = label('offline');
  named(byId('home'), label('puzzles')).append(icon('back'));
  byId('home').addEventListener('click', () => {
    setRound('');
    void look();
  });
  for (const [i, item] of (answer.menu ?? []).entries()) {
    const control = named(button('icon', () => moves.add(item.command), icon(i ? 'table' : 'stats')), item.label);
    control.title = item.label;
    byId('menu').append(control);
  }
  const resume = () => {
    round = history.state?.round ?? answer.round ?? '';
    setRound(round);
    closeSheet();
    void look();
  };
  addEventListener('popstate', resume);
  addEventListener('online', look);
  document.addEventListener('visibilitychange', () => lookIn(0));
  moves.send();
  resume();
}

void start();
