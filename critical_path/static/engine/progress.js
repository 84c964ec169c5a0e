/** What wins add up to: the twin of the server's levels, best times and branches of the tree. */

/** @import { Result } from '../device/types.js' */

const FIRST_LETTER = 'a'.charCodeAt(0);

/** @param {number} level The Stim XP at which it begins. */
export const xpForLevel = (level) => 125 * level * (level - 1);

/** @param {number} xp */
export const levelOf = (xp) => Math.floor((1 + Math.sqrt(1 + (4 * xp) / 125)) / 2);

/** @param {string} day From 0 for Monday. Each weekday has one character, and so one best time. */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @param {Result} result The letter that a win adds to `Me.tree`. It holds the board's size and the stars. */
export const branchOf = ({ size, stars }) => String.fromCharCode(FIRST_LETTER + 4 * (size - 5) + (stars ?? 0));

/** @param {string} letter */
export function readBranch(letter) {
  const code = letter.charCodeAt(0) - FIRST_LETTER;
  return { size: 5 + (code >> 2), isPerfect: code % 4 === 3 };
}
