/** What the browser tells a game: the tab is hidden or back, the network returns, another tab does something. */

import { session } from './api.js';
import { deviceStorage } from './web-storage.js';

const TICK_MS = 2000;

/**
 * @param {object} on
 * @param {() => void} on.hidden
 * @param {() => void} on.shown
 * @param {() => void} on.news The player or their progress may have changed.
 * @param {(game: string) => void} on.claimed Another tab has started this game.
 * @param {() => void} on.leaving
 * @param {() => void} on.tick
 * @returns {(game?: string) => void} Tells the other tabs of a claim, or with no game, of news. It needs no network.
 */
export function watchBrowserEvents(on) {
  document.addEventListener('visibilitychange', () => (document.hidden ? on.hidden() : on.shown()));
  addEventListener('focus', on.news);
  addEventListener('online', on.news);
  addEventListener('pagehide', on.leaving);
  addEventListener('storage', () => {
    if (!session.token && deviceStorage.get('me')?.player.id !== session.me?.player.id) on.news();
  });
  setInterval(on.tick, TICK_MS);
  try {
    const tabs = new BroadcastChannel('critical-path');
    tabs.onmessage = ({ data }) => (data ? on.claimed(data) : on.news());
    return (game) => tabs.postMessage(game ?? '');
  } catch {
    // Firefox counts the channel as storage, and denies it too. The server still keeps two tabs apart.
    return () => {};
  }
}
