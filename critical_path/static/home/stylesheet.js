/** Loads the styles of a part that itself loads on demand. */

import { el } from '../ui/dom.js';

/** @type {Map<string, Promise<void>>} */
const requested = new Map();

/**
 * Never rejects: a part is still usable with the base styles alone, and the next call tries again.
 * @param {string} path Under /static/.
 */
export function loadStylesheet(path) {
  const loading =
    requested.get(path) ??
    new Promise((resolve) => {
      const onerror = () => {
        requested.delete(path);
        link.remove();
        resolve();
      };
      const link = el('link', { rel: 'stylesheet', href: `/static/${path}`, onload: () => resolve(), onerror });
      document.head.append(link);
    });
  requested.set(path, loading);
  return loading;
}
