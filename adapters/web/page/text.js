// The bot's wording. The page has none of its own.

import { el } from './dom.js';

/** @import {Key, Span} from './types.js' */

/** @type {Record<string, string>} */
let labels = {};

/** @param {import('./types.js').Answer} answer */
export function setWording(answer) {
  labels = answer.labels ?? labels;
  if (answer.language) document.documentElement.lang = answer.language;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} slots
 */
export function label(name, slots = {}) {
  return (labels[name] ?? '').replace(/\{(\w+)\}/g, (_, slot) => String(slots[slot]));
}

/** @param {Span[]} [text] */
export function spans(text = []) {
  return text.map((span) => {
    if (span.url) return link(span.url, span.text ?? '');
    if (span.kind === 'moment') return moment(span.at ?? 0);
    return span.kind ? el(span.kind === 'strong' ? 'strong' : 'code', '', span.text) : (span.text ?? '');
  });
}

/** @param {Span[]} [text] */
export function plain(text = []) {
  return text.map((span) => span.text ?? '').join('');
}

/**
 * @param {string} url
 * @param {string} text
 */
export function link(url, text) {
  return Object.assign(el('a', '', text), { href: url, target: '_blank', rel: 'noreferrer' });
}

/** @param {number} at */
function moment(at) {
  return new Date(at).toLocaleString(document.documentElement.lang, { weekday: 'short', hour: 'numeric', minute: '2-digit' });
}

/**
 * Returns the letter that a key of a real keyboard stands for, or ''. An accent is dropped unless a known key has it.
 * @param {KeyboardEvent} event
 * @param {Key[]} known
 */
export function typedLetter(event, known) {
  if (!/^[\p{L}\p{M}]$/u.test(event.key)) return '';
  const exact = event.key.toLocaleLowerCase(document.documentElement.lang);
  const bare = exact.normalize('NFD').replace(/\p{M}/gu, '');
  return [exact, bare].find((letter) => letter && known.some((key) => key.typed.includes(letter))) ?? exact;
}

/**
 * Returns a letter's capital, unless that is two letters, as for ß.
 * @param {string} letter
 */
export function capital(letter) {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

/** @param {string} word */
export function capitals(word) {
  return [...word].map(capital).join('');
}
