/** The tile's words. English comes with its script, and stands in for a language that cannot be fetched. */
/* global operatorsBrand */

import { findLanguage } from '../wording/tags.js';
import { Words } from '../wording/words.js';
import { GAME } from './game.js';

const { english, languages, languageMatches, wording } = operatorsBrand();
export const ENGLISH = new Words('en', 'ltr', navigator.languages).add(english);

/** @type {Map<string, Promise<Words>>} */
const fetched = new Map([['en', Promise.resolve(ENGLISH)]]);

/** @param {string} tag */
async function fetchWords(tag) {
  const response = await fetch(`${GAME}${wording}${tag}.tile.ftl`, { signal: AbortSignal.timeout(5000) });
  if (!response.ok) throw new Error(`The words answered ${response.status}`);
  // The server may be of another release than this script, and lack one of its messages.
  return new Words(tag, languages[tag], navigator.languages).add(english).add(await response.text());
}

/** @param {unknown[]} wishes */
export const languageOf = (wishes) => findLanguage([...wishes, ...navigator.languages], languageMatches);

/** @param {string} tag */
export const directionOf = (tag) => /** @type {'ltr' | 'rtl'} */ (languages[tag]);

/** It never rejects, and after a failure the next call asks again. @param {string} tag */
export function wordsIn(tag) {
  const fetching = fetched.get(tag) ?? fetchWords(tag).catch(() => (fetched.delete(tag), ENGLISH));
  fetched.set(tag, fetching);
  return fetching;
}
