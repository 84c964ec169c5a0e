/** Calls to the server's HTTP routes, who they are made as, and how they are retried. */

import { deviceStorage, tabStorage } from './web-storage.js';

export class ApiError extends Error {
  /** @param {number} status 0 when no answer came. @param {string} code @param {string} [message] */
  constructor(status, code, message = code) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * `token` is set on the page that signed in, and in a frame, where the cookie may be blocked.
 * @type {{token: string | null, me: import('./types.js').Me | null}}
 */
export const session = { token: tabStorage.get('token'), me: null };

/**
 * Whether a request would be made as this player. Tabs share the cookie, so a sign-in in one changes the others.
 * @param {string} player
 */
export const isSignedInAs = (player) =>
  session.me?.player.id === player && (!!session.token || (deviceStorage.get('me')?.player.id ?? player) === player);

/**
 * @param {string} method @param {string} path @param {unknown} [body] @param {RequestInit} [options]
 * @returns {Promise<any>} The JSON answer.
 * @throws {ApiError}
 */
export async function api(method, path, body, options) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (body !== undefined) headers['Content-Type'] = 'application/json';
  if (session.token) headers.Authorization = `Bearer ${session.token}`;
  let response, answer;
  try {
    const signal = AbortSignal.timeout(15000);
    response = await fetch(path, {
      method,
      headers,
      body: JSON.stringify(body),
      cache: 'no-store',
      signal,
      ...options,
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // What is not JSON came from a proxy or a captive portal, and is no answer of the server's.
    throw new ApiError(0, 'offline', 'The server could not be reached.');
  }
  if (response.ok) return answer;
  throw new ApiError(response.status, answer?.error?.code ?? 'unexpected', answer?.error?.message);
}

/** Runs a task again later. The waits double, with jitter, so that a crowd does not come back in step. */
export class Retry {
  failures = 0;
  #timer = 0;
  #task;

  /** @param {() => unknown} task */
  constructor(task) {
    this.#task = task;
  }

  /** @param {number} [ms] Without it, this counts as a failure, and the wait grows. */
  later(ms) {
    if (ms === undefined) {
      ms = Math.min(20000, 500 * 2 ** this.failures) * (0.5 + Math.random() / 2);
      this.failures++;
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#task, ms);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.failures = 0;
  }
}

/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    (crypto.getRandomValues(new Uint8Array(1))[0] & 15).toString(16),
  );
