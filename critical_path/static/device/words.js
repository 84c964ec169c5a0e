/** Fetches the page's words, a part at a time. */

import { Words, useWords, words } from '../wording/words.js';
import { config } from './config.js';
import { firstParts, setLanguage, wordsAddress } from './language.js';

/** @typedef {'play' | 'sign-in' | 'tutorial' | 'more'} LaterPart `play` is always there, and so fetches nothing. */

/** @type {Set<string>} The parts that the page has needed so far. Another language needs them all. */
const needed = new Set(firstParts());
/** @type {WeakMap<Words, Set<string>>} */
const loaded = new WeakMap();
/** Counts calls of `speak`, so that a slow language cannot replace one that was chosen after it. */
let calls = 0;

/** @param {Words} into @param {string} part */
async function load(into, part) {
  if (loaded.get(into)?.has(part)) return;
  const address = wordsAddress(part, into.tag);
  const response = await fetch(address);
  // The same kind of error as that of a script which did not load.
  if (!response.ok) throw new TypeError(`${address} answered ${response.status}`);
  into.add(await response.text());
  loaded.set(into, new Set(loaded.get(into)).add(part));
}

/** Changes the page's language once all its words have come. If they fail to, nothing changes. @param {string} tag */
export async function speak(tag) {
  const call = ++calls;
  if (words?.tag === tag) return;
  const next = new Words(tag, config.languages[tag], navigator.languages);
  // The page may come to need another part while these load.
  while (loaded.get(next)?.size !== needed.size) await Promise.all([...needed].map((part) => load(next, part)));
  if (call !== calls) return;
  setLanguage(tag);
  useWords(next);
}

/**
 * A part of the page that loads on demand, once its words have come too.
 * @template Module @param {Promise<Module>} loading @param {LaterPart} [part]
 */
export async function withWords(loading, part = 'more') {
  needed.add(part);
  return (await Promise.all([loading, load(words, part)]))[0];
}
