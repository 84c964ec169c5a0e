/** Small JSON values in web storage, which is written at once and so outlives a page that is closing. */

import { STORAGE_PREFIX as PREFIX } from './config.js';

/**
 * Where storage is denied or full, a value lasts as long as the page.
 * @param {'localStorage' | 'sessionStorage'} area
 */
function storageIn(area) {
  /** @type {Map<string, unknown>} */
  const unwritten = new Map();
  return {
    /** @param {string} key @returns {any} Null when there is none. */
    get(key) {
      try {
        return unwritten.get(key) ?? JSON.parse(window[area].getItem(PREFIX + key) ?? 'null');
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {unknown} value Null removes it. */
    set(key, value) {
      unwritten.delete(key);
      try {
        if (value === null) window[area].removeItem(PREFIX + key);
        else window[area].setItem(PREFIX + key, JSON.stringify(value));
      } catch {
        if (value !== null) unwritten.set(key, value);
      }
    },
    /** @param {string} start */
    keys(start) {
      const keys = [...unwritten.keys()];
      try {
        for (const key of Object.keys(window[area])) if (key.startsWith(PREFIX)) keys.push(key.slice(PREFIX.length));
      } catch {
        // Then there are only the unwritten ones.
      }
      return keys.filter((key) => key.startsWith(start));
    },
  };
}

export const deviceStorage = storageIn('localStorage');
export const tabStorage = storageIn('sessionStorage');
