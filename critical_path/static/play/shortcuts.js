/** The keyboard's and the gamepad's shortcuts to the game's commands. */

import { keyOf } from '../ui/keys.js';

/** @typedef {Record<'undo' | 'redo' | 'reset' | 'hint' | 'pause' | 'help', () => unknown>} Commands */

/** @type {Record<string, keyof Commands | undefined>} */
const KEYS = { u: 'undo', y: 'redo', r: 'reset', h: 'hint', k: 'pause', '?': 'help' };
/** @type {Record<string, keyof Commands | undefined>} */
const GAMEPAD = { lb: 'undo', rb: 'redo', y: 'hint', menu: 'pause' };

/** @param {KeyboardEvent} event @returns {keyof Commands | undefined} */
function commandFor(event) {
  const key = keyOf(event);
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return KEYS[key];
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

/**
 * The listeners for the element around the game. Shortcuts work only while focus is inside it, so that a stray letter
 * elsewhere does nothing.
 * @param {Commands} commands
 */
export const shortcutsTo = (commands) => ({
  /** @param {KeyboardEvent} event */
  onKeyDown(event) {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command === 'undo' || command === 'redo') commands[command]();
  },
  /** @param {CustomEvent<string>} event */
  ongamepadpress(event) {
    const command = GAMEPAD[event.detail];
    if (command) commands[command]();
  },
});
