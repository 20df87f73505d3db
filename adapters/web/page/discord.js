// Talking to the Discord client that frames the page. The messages are those of Discord's Embedded App SDK.

const opcode = { handshake: 0, frame: 1, close: 2 };
/** The release of the SDK whose messages these are. */
const sdkVersion = '2.5.0';
/** Older phone apps refuse a handshake that names it. */
const firstAppWithSdkVersion = 250;
/** A phone app's messages come from the page's own origin, or from none. */
const clients = /^(https:\/\/((ptb\.|canary\.)?discord(app)?\.com|pax\.discord\.com|staging\.discord\.co)|null)$/;

const query = new URLSearchParams(location.search);
export const instance = query.get('instance_id') ?? '';

/** @typedef {{code?: string}} Result */

/**
 * The commands that wait for an answer, by nonce.
 * @type {Map<string, {resolve: (result: Result) => void, reject: (why: unknown) => void}>}
 */
const waiting = new Map();

/**
 * @param {number} kind
 * @param {object} payload
 */
function post(kind, payload) {
  // A frame that is popped out belongs to the window that opened it.
  /** @type {Window} */ (parent.opener ?? parent).postMessage([kind, payload], document.referrer || '*');
}

/**
 * Greets the client, and waits until it is ready.
 * @param {string} clientId
 * @returns {Promise<void>}
 */
export function connect(clientId) {
  return new Promise((ready, closed) => {
    addEventListener('message', ({ origin, data: message }) => {
      if (!Array.isArray(message) || (origin !== location.origin && !clients.test(origin))) return;
      const [kind, payload] = message;
      if (kind === opcode.close) closed(payload);
      if (kind !== opcode.frame) return;
      if (payload.evt === 'READY') ready();
      waiting.get(payload.nonce)?.[payload.evt === 'ERROR' ? 'reject' : 'resolve'](payload.data);
      waiting.delete(payload.nonce);
    });
    const namesSdk = query.get('platform') === 'desktop' || parseInt(query.get('mobile_app_version') ?? '') >= firstAppWithSdkVersion;
    post(opcode.handshake, { v: 1, encoding: 'json', client_id: clientId, frame_id: query.get('frame_id'), ...(namesSdk && { sdk_version: sdkVersion }) });
  });
}

/**
 * @param {'AUTHORIZE' | 'AUTHENTICATE' | 'OPEN_EXTERNAL_LINK'} cmd
 * @param {object} args
 * @returns {Promise<Result>}
 */
export function command(cmd, args) {
  const nonce = crypto.randomUUID();
  return new Promise((resolve, reject) => {
    waiting.set(nonce, { resolve, reject });
    post(opcode.frame, { cmd, args, nonce });
  });
}
