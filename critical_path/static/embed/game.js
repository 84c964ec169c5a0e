/** Where the game is, and calls to it from the host's page. */

const root = new URL('../..', import.meta.url);

export const GAME_ORIGIN = root.origin;
/** With the path that it is under, and no closing slash. */
export const GAME = root.href.slice(0, -1);

/** A refusal is thrown with its `status` and `code`. @param {string} url @param {RequestInit} options */
export async function fetchJson(url, options) {
  const response = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(15000), ...options });
  if (response.ok) return response.json();
  const { code, message = '' } = (await response.json().catch(() => null))?.error ?? {};
  throw Object.assign(new Error(`${url} answered ${response.status}. ${message}`), { status: response.status, code });
}

/**
 * No cookie goes to another origin. On the game's own, a proxy in front may need its password.
 * @param {string} path @param {string | null} token @param {unknown} [body] @returns {Promise<any>}
 */
export function callGame(path, token, body) {
  return fetchJson(GAME + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(token && { 'Critical-Path-Token': token }),
      ...(!!body && { 'Content-Type': 'application/json' }),
    },
    body: JSON.stringify(body),
    credentials: 'same-origin',
  });
}
