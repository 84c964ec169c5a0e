/** Where the game is, and calls to it from the host's page. */

import { requestJson } from '../device/http.js';

const root = new URL('../..', import.meta.url);

export const GAME_ORIGIN = root.origin;
/** With the path that it is under, and no closing slash. */
export const GAME = root.href.slice(0, -1);

/** @param {string} path @param {string | null} token @param {unknown} [body] @param {RequestInit} [options] */
export const callGame = (path, token, body, options) =>
  requestJson(body ? 'POST' : 'GET', GAME + path, body, { token, ...options });
