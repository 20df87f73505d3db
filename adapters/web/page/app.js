// What keeps the page in step with the bot.

import { drawBlocks } from './blocks.js';
import { byId, el } from './dom.js';
import { forgetDraft, openForm, takeFormButton } from './form.js';
import { closeSheet, openSheet } from './frame.js';
import { drawHeader, tellUncounted } from './header.js';
import { onDevice } from './kept.js';
import { Moves } from './moves.js';
import { notePlace, restorePlace } from './place.js';
import { Screen } from './screen.js';
import { insist, secret, useSecret } from './server.js';
import { ignoreStrayTaps } from './settle.js';
import { Solve, solveScreen } from './solve.js';
import { label, setWording } from './text.js';
import { Trail } from './trail.js';
import { Watch } from './watch.js';

/** @import {Answer, Block} from './types.js' */

/**
 * @typedef {object} Session Where the player's secret comes from.
 * @property {string} secret
 * @property {string} [round] Where to start, in place of the secret's own round.
 * @property {(secret: string, answer: Answer) => void} [accepted] Gets each answer to start.
 * @property {(refused: string) => Promise<string>} [renew] Gives another secret to try when the bot refuses one, or '' if there is none.
 * @property {() => Promise<HTMLElement[]>} [ended] Gives what to show under the bot's refusal.
 */

/** @type {Session} */
let session;
/** Whom the secret names, or '' while there is no good one. */
let player = '';
/** The screen as the bot last gave it. @type {Answer} */
let latest = {};
/** @type {Promise<void> | undefined} */
let connecting;
/** The notices that have been shown. @type {Set<string>} */
const noticed = new Set();

const moves = new Moves({ answered, refused: () => connect(secret), changed: showWaiting });
const screen = new Screen(moves);
const watch = new Watch(moves, ({ status, answer }) => (status === 401 ? connect(secret) : show(answer)));
const trail = new Trail(follow);
const press = (/** @type {string} */ command) => moves.add(command);
const solve = new Solve(press);
const showSheet = (/** @type {Block[]} */ blocks) => openSheet(drawBlocks(blocks, press));

/** @param {Session} given */
export async function run(given) {
  session = given;
  ignoreStrayTaps();
  byId('home').addEventListener('click', () => trail.back());
  await connect(session.secret);
}

/**
 * Goes on with a secret, or with the next that the session has if the bot refuses it. It also fetches the wording.
 * @param {string} next
 */
function connect(next) {
  return (connecting ??= start(next).finally(() => (connecting = undefined)));
}

/**
 * @param {string} next
 * @returns {Promise<void>}
 */
async function start(next) {
  const { status, answer } = await insist('start', {}, next);
  const other = status === 200 ? '' : await session.renew?.(next);
  if (other) return start(other);
  if (answer.language !== document.documentElement.lang) closeSheet();
  setWording(answer);
  if (status !== 200) return end(answer);
  const [before, renewed] = [player, next !== secret];
  useSecret(next);
  player = answer.player ?? '';
  onDevice.set('language', document.documentElement.lang);
  session.accepted?.(next, answer);
  drawHeader(answer.menu ?? [], press, openSolve);
  moves.sendAs(player);
  if (!before) trail.begin(session.round ?? answer.round ?? '');
  else if (player !== before) trail.home();
  else if (renewed) void watch.look();
  else draw();
}

/** @param {Answer} refusal */
async function end(refusal) {
  watch.stop();
  moves.sendAs((player = ''));
  closeSheet();
  byId('home').hidden = byId('menu').hidden = byId('offline').hidden = true;
  const more = (await session.ended?.()) ?? [];
  screen.show({});
  byId('screen').replaceChildren(el('div', 'cards', el('section', 'card', ...drawBlocks(refusal.blocks ?? [], press), ...more)));
}

function follow() {
  if (!player) return;
  // Solve has no round. It watches home, to learn of a new language or the link's end.
  watch.follow(trail.round === solveScreen ? '' : trail.round);
  byId('home').hidden = !trail.round;
  if (trail.round === solveScreen) draw();
}

function openSolve() {
  trail.add(solveScreen);
  follow();
}

/** @param {Answer} answer */
function show(answer) {
  latest = answer;
  if (!player) return;
  if (isInOtherLanguage(answer)) void connect(secret);
  else draw();
}

/** @param {Answer} answer */
function isInOtherLanguage({ language }) {
  return Boolean(language) && language !== document.documentElement.lang;
}

function draw() {
  notePlace(moves.round);
  moves.round = trail.round;
  const solving = trail.round === solveScreen;
  if (solving) screen.showOwn(label('solve'), solve.draw());
  else screen.show(latest);
  restorePlace(moves.round);
  if (solving) return;
  const notice = JSON.stringify([moves.round, latest.notice]);
  if (latest.notice && !noticed.has(notice)) showSheet(latest.notice);
  noticed.add(notice);
}

/**
 * Shows an answer in a sheet. Its form is open if the bot asks for that, or has refused what the form sent.
 * @param {string} sent
 * @param {Answer} answer
 */
function showAnswer(sent, { blocks = [], opensForm }) {
  const [asking, rest] = takeFormButton(blocks);
  if (asking?.form && (opensForm || sent.startsWith(`${asking.command} `))) openForm(asking.command, asking.form, press, drawBlocks(rest, press));
  else showSheet(blocks);
}

function showWaiting() {
  if (screen.play?.guess && latest.play === screen.play) screen.input?.show(screen.play, latest.blocks ?? []);
}

/** @type {import('./moves.js').Listener['answered']} */
function answered(move, answer, { newest, own }) {
  if (answer.secret) return void connect(answer.secret);
  const { play, blocks = [] } = answer;
  if (play || blocks.some((block) => block.kind === 'board')) forgetDraft(move.command);
  const [text] = blocks.flatMap((block) => (block.kind === 'text' ? [block.text] : []));
  // An answer must not bring back a puzzle that the player has left.
  if (play && own && newest && !move.word && (play.round !== move.round || play.round === trail.round)) {
    closeSheet();
    trail.add(play.round);
    follow();
  }
  const here = (play?.round ?? move.round) === trail.round;
  const remark = !play && move.word && own && here && screen.input && blocks.length === 1 && text;
  if (move.word && !remark && (!play || answer.tooLate)) tellUncounted(move.word, text);
  // The move that ends a puzzle would head its result, and go again at the next look.
  if (here && play && !play.guess && (move.word || play.verdicts.length)) return void watch.look();
  const shown = play && here && newest;
  if (shown) show(answer);
  else showWaiting();
  if (here) screen.input?.tell(play?.verdicts ?? (remark ? [{ kind: 'refused', text: remark }] : []), move.word);
  if (!play && !move.word && blocks.length && own && (here || !move.round)) showAnswer(move.command, answer);
  if (!shown && moves.idle && (play || move.round || isInOtherLanguage(answer))) void watch.look();
}
