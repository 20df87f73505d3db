// Following a finger or a mouse over a board.

import { dragged, same, tapped } from './path.js';

/** @import {Cell} from './types.js' */
/** @typedef {{x: number, y: number}} Point In tiles, from the board's corner. */

/** A drag enters a tile only this near its middle, so a diagonal passes between the tiles beside it. */
const reach = 0.42;
/** A quick drag is followed in steps of this length, so it skips no tile. */
const stride = 0.15;

/** @param {import('./board.js').Board} board */
export function followFinger(board) {
  /** @type {{id: number, first: Cell, at: Point, onLast: boolean, moved: boolean} | undefined} */
  let touch;
  const surface = board.element;

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const box = surface.getBoundingClientRect();
    return { x: ((event.clientX - box.left) / box.width) * board.columns, y: ((event.clientY - box.top) / box.height) * board.rows };
  }

  /**
   * @param {Point} point
   * @param {number} within
   */
  function tileAt({ x, y }, within) {
    const cell = { row: Math.floor(y), col: Math.floor(x) };
    return board.has(cell) && Math.hypot(x - cell.col - 0.5, y - cell.row - 0.5) <= within ? cell : undefined;
  }

  /** @param {Point} to */
  function moveTo(to) {
    if (!touch) return;
    const from = touch.at;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / stride);
    for (let i = 1; i <= steps; i++) {
      const cell = tileAt({ x: from.x + ((to.x - from.x) * i) / steps, y: from.y + ((to.y - from.y) * i) / steps }, reach);
      if (!cell || (!touch.moved && same(cell, touch.first))) continue;
      // A drag begins a new word, unless it begins on the last tile tapped.
      const path = touch.moved || touch.onLast ? board.path : [touch.first];
      touch.moved = true;
      board.setPath(dragged(path, cell, board.steps));
    }
    touch.at = to;
  }

  // Or a quick drag ends in an unseen fling, and Chrome takes the next tap as stopping that.
  surface.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  surface.addEventListener('pointerdown', (event) => {
    const at = pointOf(event);
    const first = tileAt(at, 1);
    if (!first || !event.isPrimary || event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    touch = { id: event.pointerId, first, at, onLast: same(board.path.at(-1), first), moved: false };
    board.setPath(tapped(board.path, first, board.steps));
  });
  surface.addEventListener('pointermove', (event) => {
    if (touch?.id !== event.pointerId) return;
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) moveTo(pointOf(sample));
    board.drawLine(touch.at);
  });
  surface.addEventListener('pointerup', (event) => {
    if (touch?.id !== event.pointerId) return;
    const ended = touch.moved || touch.onLast;
    touch = undefined;
    board.drawLine();
    if (ended) board.submit();
  });
  surface.addEventListener('pointercancel', (event) => {
    if (touch?.id !== event.pointerId) return;
    touch = undefined;
    board.setPath([]);
  });
}
