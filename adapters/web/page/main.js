// The page's start in a browser, where the secret comes from a link.

import { run } from './app.js';
import { kept } from './server.js';

if (location.hash) {
  kept.set('secret', location.hash.slice(1));
  kept.set('firstSecret', location.hash.slice(1));
}
const secret = location.hash.slice(1) || kept.get('secret');
if (location.hash) history.replaceState(null, '', location.pathname);
addEventListener('hashchange', () => location.reload());

void run({ secret });
