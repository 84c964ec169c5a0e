/** Calls to the server's HTTP routes, and who they are made as. */

import { address } from './config.js';
import { requestJson } from './http.js';
import { tabStorage } from './web-storage.js';

export { ApiError, randomId } from './http.js';

export const session = {
  /** @type {string | null} Set on the page that signed in, and in a frame, where the cookie may be blocked. */
  token: tabStorage.get('token'),
  /** @type {import('./types.js').Me | null} The player whom the page shows. */
  me: null,
  /** @type {import('./types.js').SignedOut} */
  why: null,
  /** Tabs share the cookie, so a sign-in in one changes the others. */
  onWrongPlayer() {},
  /** A game or a win is on show, which leaving the page would interrupt. */
  isMidGame: () => false,
};

/** A page's own address may hold a proxy's user and password, which `fetch` refuses. @param {string} path */
export const urlOf = (path) => location.origin + address(path);

/**
 * The server refuses a request that names another player than the session's. It is not made again: the page follows
 * whoever is signed in now.
 * @param {string} method @param {string} path @param {unknown} [body]
 * @param {RequestInit & {player?: string | null}} [options] `player` is the one on show, unless it is given.
 * @returns {Promise<any>} The JSON answer.
 * @throws {import('./http.js').ApiError}
 */
export async function api(method, path, body, { player = session.me?.player.id, ...options } = {}) {
  try {
    return await requestJson(method, urlOf(path), body, { token: session.token, player, ...options });
  } catch (/** @type {any} */ error) {
    if (error.code === 'wrong_player') session.onWrongPlayer();
    throw error;
  }
}
