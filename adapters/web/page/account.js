// Who is playing on this device, and the ways in once a link has ended.

import { button, byId, el, icon, named } from './dom.js';
import { openSheet } from './frame.js';
import { onDevice } from './kept.js';
import { heldLink, signOut } from './links.js';
import { ask } from './server.js';
import { label, link } from './text.js';

/** @import {Link} from './links.js' */

/** @param {Link} own */
export function drawAccount(own) {
  const title = label('playing_as', { name: own.name });
  const open = () => openSheet([el('h2', '', title), el('p', 'text', label('link_kept')), el('div', 'buttons', signOutButton(own))]);
  byId('account').replaceChildren(Object.assign(named(button('icon', open, icon('person')), title), { title }));
}

/** @param {Link} own */
function signOutButton(own) {
  return button('button', () => signOut(own.player), label('sign_out'));
}

/**
 * Returns what to show under the words that say how to get a new link.
 * @param {Link} [ended] The link that has ended, or nothing if the bot has never accepted it here.
 */
export async function waysIn(ended) {
  byId('account').replaceChildren();
  const held = ended ?? heldLink();
  // The bad link may be somebody else's, so the good one is only offered.
  const good = !ended && held && (await ask('start', {}, held.secret)).status === 200;
  const goOn = good && button('button primary', () => location.reload(), label('go_on_as', { name: held.name }));
  const toChat = held?.chat ? Object.assign(link(held.chat, label('open_chat')), { className: good ? 'button' : 'button primary' }) : undefined;
  const hasMoves = ended && onDevice.under(`move:${ended.player}:`).length > 0;
  return [...(hasMoves ? [el('p', 'text', label('moves_kept'))] : []), el('div', 'buttons', goOn, toChat, held && signOutButton(held)), pasteField()];
}

/** An icon on an iPhone's home screen may have storage of its own, which no link in a chat opens. */
function pasteField() {
  const field = Object.assign(el('input'), { type: 'url', autocomplete: 'off', required: true, pattern: '.*#.+' });
  const form = el('form', 'paste', el('label', 'note', label('paste_link'), field), el('button', 'button', label('open_link')));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    location.replace(new URL(field.value).hash);
  });
  return form;
}
