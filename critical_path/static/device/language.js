/** Which language this page is in, and where its words are. */

import { findLanguage } from '../wording/tags.js';
import { address, config } from './config.js';
import { hostLanguage } from './host.js';

/** @typedef {Partial<import('./types.js').AccountLanguage>} Account */

/** @param {unknown[]} wishes */
export const firstOf = (wishes) => findLanguage(wishes, config.languageMatches);

/** @param {Account | undefined} account */
export const languageFor = (account) =>
  firstOf([hostLanguage, account?.chosen, account?.claimed, ...navigator.languages]);

/** @param {string} tag */
export function setLanguage(tag) {
  Object.assign(document.documentElement, { lang: tag, dir: config.languages[tag] });
  const manifest = tag === 'en' ? '/manifest.webmanifest' : `/static/manifests/${tag}.webmanifest`;
  document.querySelector('link[rel=manifest]')?.setAttribute('href', address(manifest));
}

/** @param {string} part One of those in `server/web/wording.py`. @param {string} tag */
export const wordsAddress = (part, tag) => `${location.origin}${address(config.wording)}${tag}.${part}.ftl`;

/** Those that the page needs before it can draw. */
export function firstParts() {
  if (location.pathname !== address('/play')) return ['play', 'more'];
  return new URLSearchParams(location.search).get('puzzle') ? ['play', 'catalog'] : ['play'];
}

/** The worker keeps the language that its address names. A new version has a new address, so the script is cached. */
const workerAddress = () => address(`/sw.js?version=${config.version}&lang=${document.documentElement.lang}`);

export const registerServiceWorker = () => navigator.serviceWorker.register(workerAddress(), { updateViaCache: 'all' });
