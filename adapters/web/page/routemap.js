// One picture of several ladders, with a row for each step and shared words merged.

import { el, named, svg } from './dom.js';
import { label } from './text.js';

/** @import {Route} from './types.js' */
/** @typedef {{word: string, row: number, x: number, from: Set<Stop>, to: Set<Stop>}} Stop */

const box = { height: 28, letter: 10.5, padding: 14, gap: 8 };
const rowPitch = 54;
/** As many labelled routes as the style sheet has lines for. */
const maxMarked = 3;

/**
 * @param {Route[]} routes
 * @param {string} goal
 * @param {string} caption
 */
export function routeMap(routes, goal, caption) {
  const { rows, paths } = merge(routes, goal);
  const stops = rows.flat();
  const boxWidth = box.padding + box.letter * Math.max(...stops.map((stop) => [...stop.word].length));
  const width = (boxWidth + box.gap) * Math.max(...rows.map((row) => row.length));
  // A word goes under those that lead to it, so that few lines cross.
  const above = (/** @type {Stop} */ stop) => [...stop.from].reduce((sum, other) => sum + other.x, 0) / (stop.from.size || 1);
  for (const row of rows) {
    row.sort((a, b) => above(a) - above(b));
    for (const [i, stop] of row.entries()) stop.x = width / 2 + (i - (row.length - 1) / 2) * (boxWidth + box.gap);
  }

  const picture = svg('svg', { viewBox: `0 0 ${width} ${(rows.length - 1) * rowPitch + box.height + 4}`, 'aria-hidden': 'true' });
  // A wide map shrinks only as far as it can be read, and then scrolls.
  Object.assign(picture.style, { maxWidth: `${1.15 * width}px`, minWidth: `${0.7 * width}px` });
  for (const from of stops) {
    for (const to of from.to) {
      const players = routes.reduce((sum, route, i) => sum + (paths[i][from.row] === from && paths[i][to.row] === to ? route.weight : 0), 0);
      picture.append(svg('path', { d: course([from, to]), 'stroke-width': `${Math.min(1.5 * Math.sqrt(players || 1), 9)}` }));
    }
  }
  const marked = routes.filter((route) => route.label).slice(0, maxMarked);
  picture.append(...marked.map((route, i) => svg('path', { class: `marked-${i}`, d: course(paths[routes.indexOf(route)]) })));
  const words = stops.filter((stop) => stop.word);
  for (const stop of words) {
    const face = svg('rect', { x: `${stop.x - boxWidth / 2}`, y: `${middle(stop) - box.height / 2}`, width: `${boxWidth}`, height: `${box.height}`, rx: '8' });
    const [text, group] = [svg('text', { x: `${stop.x}`, y: `${middle(stop)}`, dy: '.35em' }), svg('g', { class: stop.from.size && stop.to.size ? '' : 'end' })];
    text.append(stop.word);
    group.append(face, text);
    picture.append(group);
  }

  const steps = words.filter((stop) => stop.to.size).map((stop) => el('li', '', label('leads_to', { word: stop.word, next: [...stop.to].map((to) => to.word || goal).join(', ') })));
  const scroller = named(el('div', 'map', picture, el('ul', 'spoken', ...steps)), label('route_map'), 'group');
  scroller.tabIndex = 0;
  const legend = marked.map((route, i) => el('span', `legend marked-${i}`, route.label, el('span', 'spoken', `: ${route.words.join(', ')}`)));
  return el('figure', 'routes', scroller, el('figcaption', 'note', el('span', '', caption), ...legend));
}

/**
 * Returns the stops of each row, and those of each route. Routes that reach the goal meet in the last row,
 * and a short one gets there down a lane of stops that have no word.
 * @param {Route[]} routes
 * @param {string} goal
 */
function merge(routes, goal) {
  const rows = Array.from({ length: Math.max(...routes.map((route) => route.words.length)) }, () => /** @type {Stop[]} */ ([]));
  const paths = routes.map(({ words }) => {
    const lane = words.at(-1) === goal ? Array(rows.length - words.length).fill('') : [];
    return [...words.slice(0, -1), ...lane, ...words.slice(-1)].map((word, row) => {
      const stop = rows[row].find((other) => other.word === word) ?? { word, row, x: 0, from: new Set(), to: new Set() };
      if (!rows[row].includes(stop)) rows[row].push(stop);
      return stop;
    });
  });
  for (const path of paths) {
    for (const [i, stop] of path.slice(1).entries()) {
      stop.from.add(path[i]);
      path[i].to.add(stop);
    }
  }
  return { rows, paths };
}

/** @param {Stop} stop */
function middle(stop) {
  return 2 + box.height / 2 + stop.row * rowPitch;
}

/** @param {Stop[]} path */
function course(path) {
  const legs = path.slice(1).map((to, i) => {
    const [from, bend] = [path[i], middle(to) - rowPitch / 2];
    return `V${bend - 13}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${bend + 13}V${middle(to)}`;
  });
  return `M${path[0].x} ${middle(path[0])}${legs.join('')}`;
}
