/** The tile's session with the game: one for each tab, for as long as the host's user stays the same. */

import { randomId } from '../device/http.js';
import { GAME, callGame } from './game.js';

/** @import { Me } from '../device/types.js' */
/** @typedef {{subject: string | null, token?: string, me?: Me}} Session `subject` is the host's `sub`. */

const KEY = `critical-path-tile:${GAME}`;

/** @returns {Session} */
function readSession() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '');
  } catch {
    return { subject: null };
  }
}

export class TileSession {
  /** @type {Session} Empty until the host has said who its user is. */
  #current = { subject: null };

  get subject() {
    return this.#current.subject;
  }

  /** The player's progress when the game last answered. */
  get me() {
    return this.#current.me;
  }

  /**
   * Takes up this user's session from before a reload, or ends that of the user before them.
   * @param {string | null} subject Null when the host has no user.
   * @returns {Promise<unknown>} Settles when any former session has ended. `subject` and `me` change at once.
   */
  async switchTo(subject) {
    const former = this.subject === null ? readSession() : this.#current;
    if (former.subject === subject) return this.#save(former);
    this.#save({ subject });
    return former.token && callGame('/api/auth/logout', former.token, {}).catch(() => {});
  }

  /** Reads the player's progress. @param {string} handoff It is used only when there is no good session. */
  async load(handoff) {
    const read = () => this.call('/api/me');
    let me =
      this.#current.token && (await read().catch((error) => (error.status === 401 ? null : Promise.reject(error))));
    if (!me) {
      const { token } = await callGame('/api/auth/handoff', null, { token: handoff });
      this.#save({ ...this.#current, token });
      me = await read();
    }
    this.#save({ ...this.#current, me: { ...me, next_day_at: Date.now() + me.next_day_in_ms } });
  }

  /** @param {string} path @param {unknown} [body] */
  call(path, body) {
    return callGame(path, this.#current.token ?? null, body);
  }

  /** @param {string} name Without its prefix. @param {Record<string, unknown>} properties */
  track(name, properties) {
    const event = { id: randomId(), name: `critical_path_${name}`, at: Date.now(), properties };
    if (this.#current.token) this.call('/api/events', { events: [event] }).catch(() => {});
  }

  /** @param {Session} session */
  #save(session) {
    this.#current = session;
    try {
      sessionStorage.setItem(KEY, JSON.stringify(session));
    } catch {
      // Then each load of the host's page opens a session of its own.
    }
  }
}
