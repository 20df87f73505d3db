// Building elements. A string always becomes a text node, never markup.

/** @typedef {Node | string | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function el(tag, className = '', ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return children.filter((child) => child !== undefined && child !== false);
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(className, action, ...children) {
  const element = el('button', className, ...children);
  element.addEventListener('click', action);
  return element;
}

/**
 * Gives an element the name that a screen reader says.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} name
 * @param {string} [role]
 */
export function named(element, name, role) {
  element.setAttribute('aria-label', name);
  if (role) element.setAttribute('role', role);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function svg(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const outlines = {
  back: 'M15 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  enter: 'M5 13l5 5 9-11',
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  help: 'M12 2a10 10 0 100 20 10 10 0 000-20zM9 9.5a3 3 0 114.5 2.6c-1 .6-1.5 1.1-1.5 2M12 17.5v.01',
  person: 'M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20c1-3.5 3.5-5 7.5-5s6.5 1.5 7.5 5',
  solve: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20',
  stats: 'M5 20v-8M12 20V4M19 20V9',
  table: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
};

/** @param {keyof typeof outlines} name */
export function icon(name) {
  const picture = svg('svg', { viewBox: '0 0 24 24', class: 'glyph', 'aria-hidden': 'true' });
  picture.append(svg('path', { d: outlines[name] }));
  return picture;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws an element only if its data has changed. The focus goes back to the control of the
 * same name, and never to another, which the next Enter would press.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Child[]} draw
 * @returns {boolean} whether it was redrawn
 */
export function redraw(element, data, draw) {
  const text = JSON.stringify(data) ?? '';
  if (drawnFrom.get(element) === text) return false;
  drawnFrom.set(element, text);
  const nameOf = (/** @type {Element} */ control) => control.getAttribute('aria-label') ?? control.textContent;
  const controls = () => /** @type {HTMLElement[]} */ ([...element.querySelectorAll('button, a, summary')]);
  const focused = controls().find((control) => control === document.activeElement);
  const namesakes = () => controls().filter((control) => focused && nameOf(control) === nameOf(focused));
  const place = focused ? namesakes().indexOf(focused) : -1;
  element.replaceChildren(...present(draw()));
  if (focused) (namesakes()[place] ?? restingPlace(element)).focus({ preventScroll: true });
  return true;
}

/**
 * Returns where the focus goes when its control has gone: to a sheet's close button, the entry, or the title.
 * @param {HTMLElement} element
 * @returns {HTMLElement}
 */
function restingPlace(element) {
  return element.closest('dialog, .input')?.querySelector('.close, [role=textbox]') ?? byId('title');
}

/**
 * Returns a mark that a screen reader passes over.
 * @param {string} className
 * @param {Child[]} children
 */
export function ornament(className, ...children) {
  const element = el('span', className, ...children);
  element.setAttribute('aria-hidden', 'true');
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Runs the animation that the style sheet has for a kind of verdict, from its start.
 * @param {HTMLElement} element
 * @param {string} kind
 */
export function flash(element, kind) {
  delete element.dataset.flash;
  element.getBoundingClientRect();
  element.dataset.flash = kind;
}
