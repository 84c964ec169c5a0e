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
 * Shortcuts work only while focus is in `region`, so that a stray letter elsewhere does nothing.
 * @param {HTMLElement} region @param {Commands} commands
 */
export function listenForShortcuts(region, commands) {
  region.addEventListener('keydown', (event) => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command === 'undo' || command === 'redo') commands[command]();
  });
  region.addEventListener('gamepadpress', (event) => {
    const command = GAMEPAD[/** @type {CustomEvent<string>} */ (event).detail];
    if (command) commands[command]();
  });
}
