/** Fetches the page's words, a part at a time. */

import { Words, useWords, words } from '../wording/words.js';
import { config } from './config.js';
import { firstParts, setLanguage, wordsAddress } from './language.js';

/** @type {Set<string>} */
const loaded = new Set();

/** @param {string} part */
async function load(part) {
  const [into, address] = [words, wordsAddress(part)];
  if (loaded.has(address)) return;
  const response = await fetch(address);
  // The same kind of error as that of a script which did not load.
  if (!response.ok) throw new TypeError(`${address} answered ${response.status}`);
  into.add(await response.text());
  loaded.add(address);
}

/** @param {string} tag Settles when the page can be drawn in it. */
export function speak(tag) {
  setLanguage(tag);
  useWords(new Words(tag, config.languages[tag], navigator.languages));
  loaded.clear();
  return Promise.all(firstParts().map(load));
}

/**
 * A part of the page that loads on demand, once its words have come too.
 * @template Module @param {Promise<Module>} loading @param {'sign-in' | 'tutorial' | 'more'} [part]
 */
export const withWords = async (loading, part = 'more') => (await Promise.all([loading, load(part)]))[0];
