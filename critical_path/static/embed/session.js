/** The tile's session with the game: one for each tab, for as long as the host's user stays the same. */

import { claimsOf, subjectOf } from '../device/claims.js';
import { randomId, requestJson } from '../device/http.js';
import { deviceZone } from '../device/time-zone.js';
import { GAME, callGame } from './game.js';

/** @import { Me } from '../device/types.js' */
/** @typedef {{subject: string | null, token?: string, zoneinfo?: unknown, me?: Me}} Session `subject` is the host's `sub`. */

const KEY = `critical-path-tile:${GAME}`;

/** @returns {Session} */
function readSession() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '');
  } catch {
    return { subject: null };
  }
}

/** @type {Record<string, string>} The keys that this page has made or read, which stand in where storage is denied. */
let keysInMemory = {};

/**
 * Each of the host's users has a random key in this browser. The game marks their sessions with it, so that the tile
 * can end them all, in whichever tab they were opened.
 * @returns {Map<string, string>} By `sub`.
 */
function readBrowserKeys() {
  try {
    keysInMemory = JSON.parse(localStorage.getItem(KEY) ?? '');
  } catch {
    // None is stored, or storage is denied.
  }
  return new Map(Object.entries(keysInMemory));
}

/** @param {string} subject @param {string | null} key Null removes it. */
function saveBrowserKey(subject, key) {
  const keys = readBrowserKeys();
  if (key) keys.set(subject, key);
  else keys.delete(subject);
  keysInMemory = Object.fromEntries(keys);
  try {
    localStorage.setItem(KEY, JSON.stringify(keysInMemory));
  } catch {
    // Then only this page can end the sessions that it has opened.
  }
}

/**
 * What the fragment of the game's address needs, to sign in the user of this hand-off token.
 * @param {string} handoff
 */
export function signInFragment(handoff) {
  const subject = subjectOf(handoff);
  const browser = readBrowserKeys().get(subject) ?? randomId();
  saveBrowserKey(subject, browser);
  return { handoff, browser };
}

/** A key is kept until the game has answered, so the next refresh tries again. @param {string | null} subject */
async function signOutAllBut(subject) {
  for (const [other, browser] of readBrowserKeys()) {
    if (other === subject) continue;
    await callGame('/api/auth/logout-browser', null, { browser });
    saveBrowserKey(other, null);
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
   * Takes up this user's session from before a reload, and ends every session that any other user has in this browser.
   * @param {string | null} subject Null when the host has no user.
   * @returns {Promise<unknown>} Settles when those have ended. `subject` and `me` change at once.
   */
  async switchTo(subject) {
    const former = this.subject === null ? readSession() : this.#current;
    this.#save(former.subject === subject ? former : { subject });
    return signOutAllBut(subject).catch(() => {});
  }

  /**
   * Reads the player's progress.
   * @param {string} handoff The game uses it up only when there is no good session, or when it names another time zone.
   * @param {boolean} seen Whether the user has just opened the host's page, or come back to it.
   */
  async load(handoff, seen) {
    const asked = this.#current;
    const { zoneinfo } = claimsOf(handoff);
    const visit = {
      token: handoff,
      browser: signInFragment(handoff).browser,
      session: zoneinfo === asked.zoneinfo ? asked.token : null,
      // A hidden page may be on a computer that the player left at home.
      time_zone: document.hidden ? null : deviceZone(),
      seen,
    };
    // With no header of ours, the browser sends no preflight, and a tile that is only seen costs this one request.
    const { token, me } = await requestJson('POST', `${GAME}/api/tile`, visit, { headers: {} });
    // The host's user may have changed meanwhile.
    if (asked !== this.#current) return;
    this.#save({ ...asked, token, zoneinfo, me: { ...me, next_day_at: Date.now() + me.next_day_in_ms } });
  }

  /** @param {string} path @param {unknown} [body] */
  call(path, body) {
    return callGame(path, this.#current.token ?? null, body);
  }

  /** @param {object} event @returns {() => void} Sends it in this session, even while the page is closing. */
  senderOf(event) {
    const { token } = this.#current;
    return () => {
      const batch = { events: [event], sent_at: Date.now() };
      if (token) callGame('/api/events', token, batch, { keepalive: true }).catch(() => {});
    };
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
