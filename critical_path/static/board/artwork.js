/** The artwork as an element, for the home page. */

import { h, render } from 'preact';

import { Artwork } from './Artwork.jsx';

/** @param {boolean} lit @param {string | null} [character] */
export function artwork(lit, character) {
  const holder = document.createElement('div');
  render(h(Artwork, { lit, character }), holder);
  return /** @type {HTMLElement} */ (holder.firstChild);
}
