// Talking to the server.

import { byId } from './dom.js';
import { onDevice } from './kept.js';

/** @import {Answer} from './types.js' */

/** The secret that requests carry. */
export let secret = '';

/** @param {string} next */
export function useSecret(next) {
  secret = next;
}

const patience = 15000;

/**
 * Asks once. The status is 0 if no answer came.
 * @param {'start' | 'watch' | 'press' | 'solve'} route
 * @param {{round?: string, command?: string, id?: string}} question
 * @returns {Promise<{status: number, answer: Answer}>}
 */
export async function ask(route, question, bearer = secret) {
  // The bot uses it for a link that names no group.
  const language = onDevice.get('language') || document.documentElement.lang;
  let result = { status: 0, answer: {} };
  try {
    const response = await fetch(`api/${route}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${encodeURIComponent(bearer)}`, 'Content-Type': 'application/json', 'Accept-Language': language },
      body: JSON.stringify(question),
      signal: AbortSignal.timeout(patience),
    });
    result = { answer: await response.json(), status: response.status };
  } catch {
    // The connection failed, or a proxy answered for the server.
  }
  byId('offline').hidden = result.status !== 0;
  return result;
}

/** How often the bot may say that it cannot answer before the player is told. */
const maxUnanswered = 6;

/**
 * Asks until there is an answer to show.
 * @type {typeof ask}
 */
export async function insist(route, question, bearer) {
  for (let wait = 250, unanswered = 0; ; wait = Math.min(2 * wait, 3000)) {
    const result = await ask(route, question, bearer);
    const passing = [0, 429, 503].includes(result.status);
    if (!passing || (result.answer.blocks && ++unanswered >= maxUnanswered)) return result;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
