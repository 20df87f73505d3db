// What keeps the page in step with the bot.

import { drawBlocks } from './blocks.js';
import { button, byId, icon, named } from './dom.js';
import { closeSheet, openSheet } from './frame.js';
import { Moves } from './moves.js';
import { Screen } from './screen.js';
import { insist, kept, secret, switchLink, useSecret } from './server.js';
import { label, setWording } from './text.js';
import { Watch } from './watch.js';

/** @import {Answer} from './types.js' */

const moves = new Moves(answered);
const screen = new Screen(moves);
const watch = new Watch(moves, ({ status, answer }) => (status === 401 ? endLink(answer) : screen.show(answer)));

/** @param {string} next */
function setRound(next) {
  if (next !== watch.round) history.pushState({ round: next }, '');
  moves.round = next;
  watch.follow(next);
  byId('home').hidden = !next;
}

/** @param {Answer} answer */
function endLink(answer) {
  watch.stop();
  // A club that the player chose here may have ended or shut them out.
  const first = kept.get('firstSecret');
  if (first && first !== secret) return switchLink(first);
  setWording(answer);
  closeSheet();
  byId('home').hidden = byId('menu').hidden = true;
  screen.show(answer);
}

/** @type {Moves['answered']} */
function answered(move, { status, answer }, newest) {
  if (status === 401) return endLink(answer);
  if (answer.secret) return switchLink(answer.secret);
  const { play, blocks = [] } = answer;
  // The move that ends a puzzle would head its result, and go again at the next look.
  if (play?.round === watch.round && play.verdicts.length && !play.guess) return void watch.look();
  // A late verdict must not bring back a puzzle that the player has left.
  if (play && newest && (!move.word || play.round === watch.round)) {
    if (!move.word) closeSheet();
    setRound(play.round);
    screen.show(answer);
  }
  const remark = !play && move.word && screen.input && blocks.length === 1 && blocks[0].kind === 'text' ? blocks[0].text : undefined;
  if (!play || play.round === watch.round) screen.input?.tell(play?.verdicts ?? (remark ? [{ kind: 'refused', text: remark }] : []), move.word);
  if (!play && !remark && blocks.length) openSheet(drawBlocks(blocks, (command) => moves.add(command)));
  if (!newest && moves.idle) void watch.look();
}

/**
 * @typedef {object} Session Where the player's secret comes from.
 * @property {string} secret
 * @property {() => Promise<string>} [renew] Gives another secret to try when the bot refuses one, or '' if there is none.
 */

/** @param {Session} session */
export async function run(session) {
  useSecret(session.secret);
  const { status, answer } = await insist('start', {});
  if (status !== 200) return endLink(answer);
  setWording(answer);
  byId('offline').textContent = label('offline');
  named(byId('home'), label('puzzles')).append(icon('back'));
  byId('home').addEventListener('click', () => {
    setRound('');
    void watch.look();
  });
  for (const [i, item] of (answer.menu ?? []).entries()) {
    const control = named(button('icon', () => moves.add(item.command), icon(i ? 'table' : 'stats')), item.label);
    control.title = item.label;
    byId('menu').append(control);
  }
  const resume = () => {
    watch.round = history.state?.round ?? answer.round ?? '';
    setRound(watch.round);
    closeSheet();
    void watch.look();
  };
  addEventListener('popstate', resume);
  moves.send();
  resume();
}
