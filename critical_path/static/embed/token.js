/** Gets a hand-off token from the host. */

import { TileError } from './errors.js';

const TIMEOUT_MS = 15000;

/** @param {string | null} url The host's route. @returns {Promise<string>} */
export async function fetchToken(url) {
  if (!url) throw new Error('<critical-path-tile> needs a token-url attribute or a getToken function.');
  const response = await fetch(url, { method: 'POST' });
  if (!response.ok) throw Object.assign(new Error(`${url} answered ${response.status}.`), { status: response.status });
  return (await response.json()).token;
}

/**
 * @param {() => string | Promise<string>} getToken
 * @returns {Promise<string>}
 * @throws {TileError}
 */
export async function askHost(getToken) {
  const late = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MS, new Error('The host gave no token in 15 s.')));
  let token;
  try {
    token = await Promise.race([late, (async () => getToken())()]);
  } catch (/** @type {any} */ error) {
    // Many hosts answer a signed-out user with their sign-in page, which is not JSON.
    const isSignedOut = [401, 403].includes(error?.status) || error instanceof SyntaxError;
    throw new TileError(isSignedOut ? 'signed_out' : 'token_failed', String(error?.message ?? error));
  }
  if (token && typeof token === 'string') return token;
  throw new TileError('token_failed', 'token-url must answer {"token": JWT}, and getToken must give the JWT itself.');
}
