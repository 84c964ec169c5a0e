/** Calls to the server's HTTP routes, and who they are made as. */

import { address } from './config.js';
import { tabStorage } from './web-storage.js';

export class ApiError extends Error {
  /** How long the server asked to be left alone. */
  retryAfterMs = 0;

  /** @param {number} status 0 when no answer came. @param {string} code @param {string} [message] */
  constructor(status, code, message = code) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const session = {
  /** @type {string | null} Set on the page that signed in, and in a frame, where the cookie may be blocked. */
  token: tabStorage.get('token'),
  /** @type {import('./types.js').Me | null} The player whom the page shows. */
  me: null,
  /** @type {import('./types.js').SignedOut} */
  why: null,
  /** Tabs share the cookie, so a sign-in in one changes the others. */
  onWrongPlayer() {},
};

/** A page's own address may hold a proxy's user and password, which `fetch` refuses. @param {string} path */
export const urlOf = (path) => location.origin + address(path);

/**
 * The server refuses a request that names another player than the session's. It is not made again: the page follows
 * whoever is signed in now.
 * @param {string} method @param {string} path @param {unknown} [body]
 * @param {RequestInit & {player?: string | null}} [options] `player` is the one on show, unless it is given.
 * @returns {Promise<any>} The JSON answer.
 * @throws {ApiError}
 */
export async function api(method, path, body, { player = session.me?.player.id, ...options } = {}) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (body !== undefined) headers['Content-Type'] = 'application/json';
  if (session.token) headers['Critical-Path-Token'] = session.token;
  if (player) headers['Critical-Path-Player'] = player;
  let response, answer;
  try {
    const signal = AbortSignal.timeout(15000);
    const request = { method, headers, body: JSON.stringify(body), signal };
    response = await fetch(urlOf(path), { ...request, cache: 'no-store', ...options });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // What is not JSON came from a proxy or a captive portal, and is no answer of the server's.
    throw refusal(response, 0, 'offline', 'The server could not be reached.');
  }
  if (response.ok) return answer;
  const { code = 'unexpected', message } = answer?.error ?? {};
  if (code === 'wrong_player') session.onWrongPlayer();
  throw refusal(response, response.status, code, message);
}

/** @param {Response | undefined} response @param {ConstructorParameters<typeof ApiError>} details */
function refusal(response, ...details) {
  const waitS = Number(response?.headers.get('Retry-After')) || 0;
  return Object.assign(new ApiError(...details), { waitS, retryAfterMs: 1000 * Math.min(waitS, 300) });
}

/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    (crypto.getRandomValues(new Uint8Array(1))[0] & 15).toString(16),
  );
