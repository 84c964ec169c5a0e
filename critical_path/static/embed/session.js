/** The tile's session with the game: one for each tab, for as long as the host's user stays the same. */

import { GAME, callGame } from './game.js';

/** @import { Me } from '../device/types.js' */
/** @typedef {{subject: string | null, token?: string, me?: Me}} Held `subject` is the host's `sub`. */

const KEY = `critical-path-tile:${GAME}`;

/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP, but a blob's address always ends in one. */
function newId() {
  const address = URL.createObjectURL(new Blob());
  URL.revokeObjectURL(address);
  return address.slice(-36);
}

/** @returns {Held} */
function heldByTab() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '');
  } catch {
    return { subject: null };
  }
}

export class TileSession {
  /** @type {Held} Empty until the host has said who its user is. */
  #held = { subject: null };

  get subject() {
    return this.#held.subject;
  }

  /** The player's progress when the game last answered. */
  get me() {
    return this.#held.me;
  }

  /**
   * Takes up this user's session from before a reload, or ends that of the user before them.
   * @param {string | null} subject Null when the host has no user.
   * @returns {Promise<unknown>} Settles when any former session has ended. `subject` and `me` change at once.
   */
  async follow(subject) {
    const former = this.subject === null ? heldByTab() : this.#held;
    if (former.subject === subject) return this.#hold(former);
    this.#hold({ subject });
    return former.token && callGame('/api/auth/logout', former.token, {}).catch(() => {});
  }

  /** Reads the player's progress. @param {string} handoff It is used only when there is no good session. */
  async load(handoff) {
    const read = () => this.call('/api/me');
    let me = this.#held.token && (await read().catch((error) => (error.status === 401 ? null : Promise.reject(error))));
    if (!me) {
      const { token } = await callGame('/api/auth/handoff', null, { token: handoff });
      this.#hold({ ...this.#held, token });
      me = await read();
    }
    this.#hold({ ...this.#held, me: { ...me, next_day_at: Date.now() + me.next_day_in_ms } });
  }

  /** @param {string} path @param {unknown} [body] */
  call(path, body) {
    return callGame(path, this.#held.token ?? null, body);
  }

  /** @param {string} name Without its prefix. @param {Record<string, unknown>} properties */
  track(name, properties) {
    const event = { id: newId(), name: `critical_path_${name}`, at: Date.now(), properties };
    if (this.#held.token) this.call('/api/events', { events: [event] }).catch(() => {});
  }

  /** @param {Held} held */
  #hold(held) {
    this.#held = held;
    try {
      sessionStorage.setItem(KEY, JSON.stringify(held));
    } catch {
      // Then each load of the host's page opens a session of its own.
    }
  }
}
