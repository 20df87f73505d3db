// The page's start in a browser, where the secret comes from a link.

import { drawAccount, waysIn } from './account.js';
import { run } from './app.js';
import { heldLink, keepLink, linkOf } from './links.js';

/** A server refuses a much longer header without an answer. */
const maxSecret = 2000;

const offered = location.hash.slice(1, maxSecret);
const held = offered ? undefined : heldLink();
const secret = offered || (held?.secret ?? '');
/** @type {Set<string>} */
const refused = new Set();
let link = held;

/** The secret stays in the address until the bot has judged it, so that a reload without a connection does not lose it. */
const hideSecret = () => location.hash && history.replaceState(history.state, '', location.pathname);
addEventListener('hashchange', () => location.reload());
// The player has signed out in another tab.
addEventListener('storage', (event) => link && event.key === `link:${link.player}` && !event.newValue && location.reload());

void run({
  secret,
  round: offered ? undefined : '',
  accepted(next, { player = '', name = '', chat = '' }) {
    hideSecret();
    // A newer link that another tab has brought stays.
    const unchanged = link?.secret === next;
    link = { player, name, chat, secret: next, first: link?.first ?? next, at: Date.now() };
    keepLink(link, unchanged);
    drawAccount(link);
  },
  async renew(old) {
    refused.add(old);
    // The player may have opened a newer link in another tab, or been shut out of the club that they chose here.
    return [link && linkOf(link.player)?.secret, link?.first].find((other) => other && !refused.has(other)) ?? '';
  },
  ended() {
    hideSecret();
    addEventListener('storage', (event) => event.key?.startsWith('link:') && location.reload());
    return waysIn(link);
  },
});
