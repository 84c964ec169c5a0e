/** Loads the page's words, and keeps the page and the account in step about their language. */

import { useLayoutEffect } from 'preact/hooks';

import { api } from '../device/api.js';
import { firstOf, languageFor } from '../device/language.js';
import { hostLanguage } from '../device/host.js';
import { fetchMe } from '../device/session.js';
import { speak } from '../device/words.js';
import { redraw } from '../ui/redraw.js';
import { words } from '../wording/words.js';
import { registerWorker } from './background.js';
import { retryScript } from './retry-load.js';

/** @import { Me } from '../device/types.js' */

/** Await it before anything is drawn. With no words to be had it never settles, and the page loads again. */
export async function loadWords() {
  // The address names the screen, and may carry the host's wish for a language.
  addEventListener('hashchange', redraw);
  const picked = document.documentElement.lang;
  // Offline, the page may have to settle for the language that the service worker has kept.
  const kept = () => firstOf([navigator.serviceWorker.controller?.scriptURL.split('lang=')[1]]);
  try {
    await speak(picked).catch((error) => (navigator.serviceWorker?.controller ? speak(kept()) : Promise.reject(error)));
  } catch {
    // The host's token has left the address, so it is used before the page goes.
    await fetchMe().catch(() => {});
    await new Promise(retryScript);
  }
}

/** Draws the page again in that language, once its words have come. @param {string} tag */
export async function changeLanguage(tag) {
  const before = words;
  await speak(tag);
  if (words === before) return;
  redraw();
  registerWorker();
}

/**
 * Keeps the page in the player's language, and tells the account which one that is, for the reminder's sake.
 * @param {Me | null} me
 */
export function useLanguageOf(me) {
  // With nobody signed in, the page stays as it is unless the host asks.
  const tag = me || hostLanguage ? languageFor(me?.language) : null;
  const isOnline = !!me && !me.stale;
  useLayoutEffect(() => {
    // Words that cannot be had now are asked for again when the server is back.
    if (tag) changeLanguage(tag).catch(() => {});
  }, [tag, isOnline]);
  useLayoutEffect(() => {
    if (!isOnline || !me.language) return;
    const { chosen, claimed, shown } = me.language;
    if (tag === firstOf([shown, chosen, claimed])) return;
    api('PUT', '/api/me/language', { shown: tag }, { player: me.player.id }).catch(() => {});
  }, [tag, isOnline, me?.player.id]);
}
