/** JSON requests to the game's server. It knows no page, so the service worker and the host's tile use it too. */

/** @import { Answer } from '../machine/ports.js' */

const TIMEOUT_MS = 15000;
const LONGEST_RETRY_AFTER_S = 300;

export class ApiError extends Error {
  /** How long the server asked to be left alone, as it said it. */
  waitS = 0;
  /** How long to wait before trying again by ourselves. */
  retryAfterMs = 0;

  /** @param {number} status 0 when no answer came. @param {string} code @param {string} [message] */
  constructor(status, code, message = code) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** @param {Response | undefined} response @param {ConstructorParameters<typeof ApiError>} details */
function errorOf(response, ...details) {
  const waitS = Number(response?.headers.get('Retry-After')) || 0;
  const retryAfterMs = 1000 * Math.min(waitS, LONGEST_RETRY_AFTER_S);
  return Object.assign(new ApiError(...details), { waitS, retryAfterMs });
}

/**
 * @param {string} method @param {string} url @param {unknown} [body]
 * @param {RequestInit & {token?: string | null, player?: string | null}} [options] With `player`, the server refuses
 *   the request unless the session is that player's.
 * @returns {Promise<any>} The JSON answer.
 * @throws {ApiError}
 */
export async function requestJson(method, url, body, { token, player, ...options } = {}) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (body !== undefined) headers['Content-Type'] = 'application/json';
  if (token) headers['Critical-Path-Token'] = token;
  if (player) headers['Critical-Path-Player'] = player;
  let response, answer;
  try {
    const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) };
    response = await fetch(url, { ...request, cache: 'no-store', ...options });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // What is not JSON came from a proxy or a captive portal, and is no answer of the server's.
    throw errorOf(response, 0, 'offline', 'The server could not be reached.');
  }
  if (response.ok) return answer;
  const { code = 'unexpected', message } = answer?.error ?? {};
  throw errorOf(response, response.status, code, message);
}

/** Gives a request's failure as a value, as the machine takes it. @param {Promise<unknown>} request @returns {Promise<Answer>} */
export const answerTo = (request) =>
  request.then(
    (body) => ({ body }),
    (failure) => (failure instanceof ApiError ? { failure } : Promise.reject(failure)),
  );

/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    (crypto.getRandomValues(new Uint8Array(1))[0] & 15).toString(16),
  );
