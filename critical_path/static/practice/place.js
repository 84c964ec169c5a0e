/** Where this tab left Level Select, so that the way back from a puzzle leads to that puzzle. */

import { tabStorage } from '../device/web-storage.js';

/** @param {string} player @returns {{puzzle: string, top: number} | null} `top` is how far down the window it stood. */
export function placeOf(player) {
  const place = tabStorage.get('place');
  return place?.player === player ? place : null;
}

/** @param {string} player @param {string} puzzle @param {number} [top] */
export function keepPlace(player, puzzle, top = placeOf(player)?.top ?? innerHeight / 3) {
  tabStorage.set('place', { player, puzzle, top });
}

export const forgetPlace = () => tabStorage.set('place', null);
