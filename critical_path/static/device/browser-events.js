/** What the browser tells the machine: the tab is hidden or back, the network comes or goes, another tab acts. */

import { session } from './api.js';
import { inTile } from './host.js';
import { deviceStorage } from './web-storage.js';

/**
 * @param {(...input: import('../machine/ports.js').Input) => unknown} give
 * @returns {(game?: string) => void} Tells the other tabs of a claim, or with no game, of news. It needs no network.
 */
export function watchBrowserEvents(give) {
  const refresh = () => give('refresh');
  document.addEventListener('visibilitychange', () => give('visibility', document.hidden));
  // The tile's frame is given the focus as it opens, when it has only just asked.
  if (!inTile) addEventListener('focus', refresh);
  addEventListener('pageshow', (event) => event.persisted && refresh());
  addEventListener('pagehide', () => give('leaving'));
  addEventListener('online', () => give('online'));
  addEventListener('offline', () => give('offline'));
  addEventListener('storage', () => {
    if (!session.token && deviceStorage.get('me')?.player.id !== session.me?.player.id) refresh();
  });
  try {
    const tabs = new BroadcastChannel('critical-path');
    tabs.onmessage = ({ data }) => (data ? give('claimed', data) : refresh());
    return (game) => tabs.postMessage(game ?? '');
  } catch {
    // Firefox counts the channel as storage, and denies it too. The server still keeps two tabs apart.
    return () => {};
  }
}
