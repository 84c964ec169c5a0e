/** Choices that belong to this device. Where storage is denied they last until the page closes. */

import { STORAGE_PREFIX } from '../device/config.js';
import { redraw } from './redraw.js';

const KEY = `${STORAGE_PREFIX}preferences:1`;

/**
 * @typedef {object} Preferences
 * @property {boolean} calm The clock is hidden until the end.
 * @property {boolean} sound Lamps play their notes.
 * @property {boolean} taught Written by the first release, which showed how-to-play once a device.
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
export const preferences = { calm: false, sound: false, taught: false, scheme: 'auto', theme: 'default', ...stored() };

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  redraw();
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // The choice still holds for this page.
  }
}

// Another tab has made a choice. Its theme is left out, since that tab may show another player.
addEventListener('storage', ({ key }) => {
  if (key !== KEY) return;
  Object.assign(preferences, stored(), { theme: preferences.theme });
  redraw();
});
