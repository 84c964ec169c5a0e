/** Fetches a solve that was made on another device, once for all who need it. */

import { api } from './api.js';

/** @type {Map<string, Promise<{solution: string, events: import('./types.js').PlayEvent[]}>>} */
const asked = new Map();

/** A request that failed is made again at the next call. @param {string} player @param {string} day */
export function fetchSolve(player, day) {
  const key = `${player} ${day}`;
  const solve = asked.get(key) ?? api('GET', `/api/me/review?day=${day}`);
  asked.set(key, solve);
  solve.catch(() => asked.delete(key));
  return solve;
}
