// Movement that a style sheet cannot describe.

import { ornament } from './dom.js';

/**
 * Sends a word from one element to another, unless the player has asked for less motion.
 * @param {string} word
 * @param {Element} from
 * @param {Element} to
 */
export function fly(word, from, to) {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const place = (/** @type {Element} */ element) => {
    const box = element.getBoundingClientRect();
    return `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%)`;
  };
  const flyer = ornament('flyer', word);
  document.body.append(flyer);
  const flight = [{ transform: place(from) }, { transform: `${place(from)} scale(1.15)`, offset: 0.25 }, { transform: `${place(to)} scale(.55)`, opacity: 0.4 }];
  flyer.animate(flight, { duration: 600, easing: 'ease-in-out' }).onfinish = () => flyer.remove();
}
