/** Calls to `/api/ops/*`. The token stays in this tab, and travels only in a header. */

import { STORAGE_PREFIX, address } from '../device/config.js';

const KEY = `${STORAGE_PREFIX}ops-token`;

let token = '';
try {
  token = sessionStorage.getItem(KEY) ?? '';
} catch {
  // Storage is denied, so the token is asked for at each load.
}

export const hasToken = () => Boolean(token);

/** @param {string} value Empty to forget it. */
export function keepToken(value) {
  token = value;
  try {
    if (value) sessionStorage.setItem(KEY, value);
    else sessionStorage.removeItem(KEY);
  } catch {
    // As above.
  }
}

/**
 * Throws an Error that has the refusal's `status`, or 0 when there was no answer.
 * @param {string} method
 * @param {string} path After `/api/ops/`.
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ops(method, path, body) {
  // A header holds bytes, so a token beyond ASCII goes as its UTF-8.
  const headers = { 'critical-path-token': String.fromCharCode(...new TextEncoder().encode(token)) };
  const request = { method, headers, body: body && JSON.stringify(body) };
  // The page's own address may hold a proxy's user and password, which `fetch` refuses.
  const response = await fetch(location.origin + address(`/api/ops/${path}`), request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const message = answer?.error?.message ?? 'The server did not answer.';
  throw Object.assign(new Error(message), { status: answer ? response?.status : 0 });
}

/** Forgets the token, and with it everything that the page has read. */
export function lock() {
  keepToken('');
  location.reload();
}

/** Whether the server has refused the token. @param {any} error */
export const isShutOut = (error) => [401, 403].includes(error?.status);
