/** What wins add up to: the twin of the server's levels, weekly characters and branches of the tree. */

import { FIRST_BRANCH } from './score.js';

const WEEK = ['avenues', 'lanterns', 'river', 'courtyard', 'lace', 'harbour', 'islands'];

/** @param {number} level The Stim XP at which it begins. */
export const xpForLevel = (level) => 125 * level * (level - 1);

/** @param {number} xp */
export const levelOf = (xp) => Math.floor((1 + Math.sqrt(1 + (4 * xp) / 125)) / 2);

/** @param {string} day From 0 for Monday. Each weekday has one character, and so one best time. */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @param {number} weekday It may run on past Sunday. */
export const characterOn = (weekday) => WEEK[weekday % WEEK.length];

/** @param {string} letter One of `Me.tree`, as `branchOf` writes it. */
export function readBranch(letter) {
  const code = letter.charCodeAt(0) - FIRST_BRANCH;
  return { size: 5 + (code >> 2), isPerfect: code % 4 === 3 };
}
