// The page's start inside Discord, which vouches for the player each time.

import { run } from './app.js';
import { command, connect, instance } from './discord.js';
import { byId, el } from './dom.js';
import { label, spans } from './text.js';

const clientId = byId('entrance').dataset.client ?? '';
const connected = connect(clientId);
const patience = 30000;

// The frame can open no window of its own. A player who declines has been told by Discord.
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link) return;
  event.preventDefault();
  command('OPEN_EXTERNAL_LINK', { url: link.href }).catch(() => {});
});

/** @returns {Promise<import('./types.js').Answer>} a secret, or perhaps the reason for having none */
async function enter() {
  await connected;
  const { code } = await command('AUTHORIZE', { client_id: clientId, response_type: 'code', state: '', prompt: 'none', scope: ['identify'] });
  const response = await fetch('api/enter', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ code, instance }),
    signal: AbortSignal.timeout(patience),
  });
  const { token, ...answer } = await response.json();
  if (token) await command('AUTHENTICATE', { access_token: token });
  return answer;
}

async function start() {
  byId('refusal').replaceChildren();
  byId('enter-again').hidden = true;
  byId('entering').hidden = false;
  /** @type {import('./types.js').Answer} */
  const { secret, blocks, language } = await enter().catch(() => ({})); // the player said no, or a connection failed
  // The player may be shut out of a club that they choose here. Once the first secret has ended, only a new launch gives another.
  if (secret) return run({ secret, renew: async (refused) => (refused === secret ? '' : secret), ended: async () => [el('p', 'text', label('launch_again'))] });
  const reasons = blocks?.map((block) => el('p', '', ...spans('text' in block ? block.text : [])));
  byId('refusal').lang = language ?? document.documentElement.lang;
  byId('refusal').append(...(reasons ?? [byId('not-entered').textContent ?? '']));
  byId('entering').hidden = true;
  byId('enter-again').hidden = false;
  byId('enter-again').focus();
}

byId('enter-again').addEventListener('click', start);
void start();
