// The links that the bot has accepted on this device: one for each player. A tab keeps to its own
// player, and a new tab is that of the last to open a link.

import { inTab, onDevice } from './kept.js';

/**
 * @typedef {object} Link
 * @property {string} player As in the answer to start.
 * @property {string} name
 * @property {string} chat The address of the channel in which the link was given, or ''.
 * @property {string} secret
 * @property {string} first The secret that the player came with, before they chose a club.
 * @property {number} at When it was kept.
 */

const linkLife = 24 * 3600_000;

/**
 * @param {string} player
 * @returns {Link | undefined}
 */
export function linkOf(player) {
  return JSON.parse(onDevice.get(`link:${player}`) || 'null') ?? undefined;
}

export function heldLink() {
  return linkOf(inTab.get('player') || onDevice.get('player'));
}

/**
 * @param {Link} link
 * @param {boolean} known Set if it was kept before, so that it must not replace a newer one.
 */
export function keepLink(link, known) {
  inTab.set('player', link.player);
  if (known) return;
  onDevice.set('player', link.player);
  onDevice.set(`link:${link.player}`, JSON.stringify(link));
  for (const [name, other] of onDevice.under('link:')) if (link.at - JSON.parse(other).at > linkLife) onDevice.remove(name);
}

/**
 * Drops the links and unsent moves of a player, in all their groups.
 * @param {string} player
 */
export function signOut(player) {
  const [person] = player.split('/');
  for (const [name] of [...onDevice.under(`link:${person}/`), ...onDevice.under(`move:${person}/`)]) onDevice.remove(name);
  inTab.remove('player');
  onDevice.remove('player');
  location.reload();
}
