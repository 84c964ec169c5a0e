/** The theme on show: the account's, or one that the player has just chosen and that is still being saved. */

import { redraw } from '../ui/redraw.js';

/** @type {{choice?: {player: string, theme: string, failed?: true} | null}} The picker and the result share it. */
export const latest = {};

/** @param {typeof latest.choice} choice */
export function setChoice(choice) {
  latest.choice = choice;
  redraw();
}

/** @param {import('../device/types.js').Me | null} me */
export function themeChoiceOf(me) {
  const own = latest.choice?.player === me?.player.id ? latest.choice : null;
  return { theme: own && !own.failed ? own.theme : me?.theme, failed: !!own?.failed };
}
