/** Choices that belong to this device. Where storage is denied they last until the page closes. */

const KEY = 'critical-path:preferences:1';

/**
 * @typedef {object} Preferences
 * @property {boolean} calm The clock is hidden until the end.
 * @property {boolean} taught How-to-play has been shown.
 * @property {string} scheme `auto`, `light` or `dark`.
 * @property {string} theme The account's theme when last seen, to paint with before the server answers.
 */

/** @returns {Partial<Preferences>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

/** @type {Preferences} */
export const preferences = { calm: false, taught: false, scheme: 'auto', theme: 'default', ...stored() };

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // The choice still holds for this page.
  }
}
