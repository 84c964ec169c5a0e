/** The tile's own session with the game. It lives in memory, and needs no cookie. */

export const GAME = new URL(import.meta.url).origin;

/** @param {string} url @param {RequestInit} options */
export async function fetchJson(url, options) {
  const response = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(15000), ...options });
  if (response.ok) return response.json();
  const cause = (await response.json().catch(() => null))?.error?.message ?? '';
  throw Object.assign(new Error(`${url} answered ${response.status}. ${cause}`), { status: response.status });
}

/** @param {string} path @param {string | null} token @param {unknown} [body] */
function call(path, token, body) {
  return fetchJson(GAME + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(!!body && { 'Content-Type': 'application/json' }),
    },
    body: JSON.stringify(body),
    credentials: 'omit',
  });
}

/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP, but a blob's address always ends in one. */
function newId() {
  const address = URL.createObjectURL(new Blob());
  URL.revokeObjectURL(address);
  return address.slice(-36);
}

export class TileSession {
  #getToken;
  /** @type {Promise<string> | null} */
  #token = null;

  /** @param {() => Promise<string>} getToken */
  constructor(getToken) {
    this.#getToken = getToken;
  }

  /** @returns {Promise<import('../device/types.js').Me>} */
  me() {
    return this.#call('/api/me');
  }

  /** @param {string} name Without its prefix. @param {Record<string, unknown>} properties */
  track(name, properties) {
    const event = { id: newId(), name: `critical_path_${name}`, at: Date.now(), properties };
    this.#call('/api/events', { events: [event] }).catch(() => {});
  }

  async #signIn() {
    // Let the script that made the element finish first, as it may be about to set `getToken`.
    await null;
    return (await call('/api/auth/handoff', null, { token: await this.#getToken() })).token;
  }

  /** @param {string} path @param {unknown} [body] @returns {Promise<any>} */
  async #call(path, body) {
    const known = !!this.#token;
    try {
      this.#token ??= this.#signIn();
      return await call(path, await this.#token, body);
    } catch (/** @type {any} */ error) {
      this.#token = null;
      if (known && error.status === 401) return this.#call(path, body);
      throw error;
    }
  }
}
