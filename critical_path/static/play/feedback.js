/** What the player feels and hears: a tick as pipes join, and if they have asked for it, the lamps' notes. */

import { offeredTo } from '../board/pipes.js';
import { reducedMotion } from '../ui/dom.js';
import { prefer, preferences } from '../ui/preferences.js';

/** @import { Arrival } from '../board/board.js' */
/** @import { BoardView } from '../device/types.js' */

const JOIN_MS = 8;

/** @type {typeof import('./sound.js') | undefined} */
let sound;

/** Safari makes sound only inside a tap, so the code has to be here before one. Without it the game is silent. */
export async function prepareSound() {
  if (preferences.sound) sound ??= await import('./sound.js').catch(() => undefined);
}

/** @param {boolean} on */
export async function chooseSound(on) {
  prefer({ sound: on });
  await prepareSound();
  if (preferences.sound) sound?.playSample();
}

/** @param {BoardView} board @param {Arrival[]} arrivals */
export function hearLamps(board, arrivals) {
  if (preferences.sound) sound?.playLamps(board, arrivals);
}

/** @param {BoardView} before @param {BoardView} after @param {number} tile The one that was turned. */
export function feelJoin(before, after, tile) {
  const hasJoined = after.tiles[tile] & offeredTo(after, tile) & ~before.tiles[tile];
  // Before the first tap, as with a gamepad, the browser would log a refusal.
  if (hasJoined && !reducedMotion.matches && navigator.userActivation.hasBeenActive) navigator.vibrate?.(JOIN_MS);
}
