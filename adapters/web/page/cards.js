// Filling a screen that has no input: home, a finish, or plain cards.

import { drawCards } from './blocks.js';
import { el, redraw } from './dom.js';
import { finishPart } from './finish.js';
import { drawHome } from './home.js';

/** @import {Block} from './types.js' */
/** @import {Press} from './blocks.js' */

/** @type {WeakMap<HTMLElement, {kind: string, show: (blocks: Block[]) => void}>} */
const layouts = new WeakMap();

/**
 * @param {HTMLElement} element
 * @param {Block[]} blocks
 * @param {Press} press
 */
export function fillCards(element, blocks, press) {
  const kind = blocks.find((block) => block.kind === 'home' || block.kind === 'finish')?.kind ?? 'plain';
  if (layouts.get(element)?.kind !== kind) layouts.set(element, { kind, show: layOut(element, kind, press) });
  layouts.get(element)?.show(blocks);
}

/**
 * Each part is redrawn alone, so that a change in one disturbs nothing in another.
 * @param {HTMLElement} element
 * @param {string} kind
 * @param {Press} press
 * @returns {(blocks: Block[]) => void}
 */
function layOut(element, kind, press) {
  const [before, middle, after] = [el('div', 'part'), el('div', 'part'), el('div', 'part')];
  const finish = kind === 'finish' ? finishPart(press) : undefined;
  element.replaceChildren(...(finish ? [finish.element] : []), before, middle, after);
  element.dataset.layout = kind;
  if (finish) element.removeAttribute('aria-live');
  return (blocks) => {
    const at = blocks.findIndex((block) => block.kind === kind);
    const main = blocks[at];
    if (main?.kind === 'home') {
      showCards(before, blocks.slice(0, at), press);
      redraw(middle, main, () => drawHome(main.home, press));
      return showCards(after, blocks.slice(at + 1), press);
    }
    if (main?.kind === 'finish') finish?.show(main.finish);
    showCards(after, blocks.filter((block) => block !== main), press);
  };
}

/**
 * Keeps open the lists that the player has opened.
 * @param {HTMLElement} part
 * @param {Block[]} blocks
 * @param {Press} press
 */
function showCards(part, blocks, press) {
  const lists = () => [...part.querySelectorAll('details')];
  const open = lists().map((list) => list.open);
  if (redraw(part, blocks, () => drawCards(blocks, press))) for (const [i, list] of lists().entries()) list.open = open[i] ?? false;
}
