/** Loads the styles of a part that itself loads on demand. */

import { createElement } from './dom.js';

/** @type {Map<string, Promise<void>>} */
const requested = new Map();

/**
 * Never rejects: a part is still usable with the base styles alone, and the next call tries again.
 * @param {string} path What importing the CSS file gives: its built name, beside the scripts.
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
      const { href } = new URL(path, import.meta.url);
      const link = Object.assign(createElement('link', { rel: 'stylesheet', href }), {
        onload: () => resolve(),
        onerror,
      });
      // The operator's stylesheet stays last.
      document.head.insertBefore(link, document.getElementById('operator-styles'));
    });
  requested.set(path, loading);
  return loading;
}
