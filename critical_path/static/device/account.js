/** Who is playing: signing in and out, the host's hand-off, and the player's progress with or without a network. */

import { api, session } from './api.js';
import { framed } from './host.js';
import { advancedToToday, withWin, keepMe } from './progress.js';
import { receiptsOf } from './receipts.js';
import { deviceStorage, tabStorage } from './web-storage.js';

/** @import { Me, Result } from './types.js' */

/** The host's token leaves the address at once, and waits here until the server has taken or refused it. */
let handoff = new URLSearchParams(location.hash.slice(1)).get('handoff');
if (handoff !== null) history.replaceState(null, '', location.pathname + location.search);
// A host that gives an open frame a new token changes only the fragment, which loads nothing by itself.
addEventListener('hashchange', () => location.hash.startsWith('#handoff=') && location.reload());

let refused = false;
/** @type {Promise<void> | null} */
let exchange = null;

/** Whether the host's token was refused, and nobody has signed in since. */
export const handoffFailed = () => refused;

/** @returns {import('./types.js').SignedOut} */
export const whySignedOut = () => (refused ? 'handoff_refused' : null);

/** @param {string} token Unchecked: it only tells whether the earlier session here is the same person's. */
function subjectOf(token) {
  try {
    return JSON.parse(atob(token.split('.')[1].replace(/-/g, '+').replace(/_/g, '/'))).sub ?? '';
  } catch {
    return '';
  }
}

/** @param {string} token */
async function takeHandoff(token) {
  const subject = subjectOf(token);
  const samePerson = deviceStorage.get('subject') === subject;
  if (!samePerson) keepMe(null);
  try {
    await signIn('handoff', { token });
    deviceStorage.set('subject', subject);
  } catch (/** @type {any} */ error) {
    if (![400, 401, 403, 404, 422].includes(error.status)) throw error;
    // A link that is opened again is refused as used, but the session from its first use is still good.
    refused = !samePerson;
    if (refused) setToken(null);
    handoff = null;
  }
}

async function fetchMe() {
  if (handoff) {
    exchange ??= takeHandoff(handoff).finally(() => (exchange = null));
    await exchange;
  }
  if (refused) return null;
  const { token } = session;
  const answer = await api('GET', '/api/me').catch((error) => (error.status === 401 ? null : Promise.reject(error)));
  // Someone signed in or out during the request, so its answer may be another player's.
  if (token !== session.token) return fetchMe();
  if (!answer && token) {
    // Another tab may have signed in since, and then the cookie is good.
    setToken(null);
    return fetchMe();
  }
  return keepMe(answer && { ...answer, next_day_at: Date.now() + answer.next_day_in_ms });
}

/**
 * The player, with the wins that are still being saved; null when nobody is signed in.
 * @param {number} [timeoutMs] How many ms to wait for the server before using the device's saved copy.
 * @returns {Promise<Me | null>}
 * @throws {import('./api.js').ApiError} When the server cannot be reached and there is no saved copy.
 */
export async function loadMe(timeoutMs = 3000) {
  const request = fetchMe();
  await Promise.race([request.catch(() => {}), new Promise((resolve) => setTimeout(resolve, timeoutMs))]);
  const saved = session.me ?? deviceStorage.get('me');
  // Racing against `undefined` takes the server's answer if it has come, and does not wait for it.
  const me = await (saved ? Promise.race([request, undefined]).catch(() => undefined) : request);
  if (me === null) return null;
  if (!me) session.me = saved;
  const base = me ?? { ...advancedToToday(saved), stale: true };
  const receipts = receiptsOf(base.player.id);
  const waiting = await receipts.waiting();
  receipts.deliver();
  return [...receipts.confirmed, ...waiting.map(({ result }) => result)].reduce(withWin, base);
}

/** @param {Result} result A confirmed win, which the saved copy must show even if the network goes now. */
export function keepWin(result) {
  if (session.me) keepMe(withWin(advancedToToday(session.me), result));
}

/** @param {string | null} token */
function setToken(token) {
  session.token = token;
  if (framed) tabStorage.set('token', token);
}

/**
 * @param {'login' | 'register' | 'recover' | 'handoff'} route @param {object} body
 * @returns {Promise<{token: string, player: {id: string, name: string}, recovery_code?: string}>}
 */
export async function signIn(route, body) {
  const answer = await api('POST', `/api/auth/${route}`, body);
  setToken(answer.token);
  handoff = null;
  deviceStorage.set('subject', null);
  refused = false;
  if (deviceStorage.get('me')?.player.id !== answer.player.id) keepMe(null);
  return answer;
}

/** Saved games and receipts stay, under their player's name, until that player is back. */
export async function signOut() {
  if (session.me) await receiptsOf(session.me.player.id).deliver();
  await api('POST', '/api/auth/logout').catch((error) => error.status === 401 || Promise.reject(error));
  setToken(null);
  keepMe(null);
}

/** @param {string} player Remove all that this device keeps about them. */
export async function forgetPlayer(player) {
  setToken(null);
  keepMe(null);
  for (const key of ['subject', ...deviceStorage.keys(`${player}:`)]) deviceStorage.set(key, null);
  await receiptsOf(player).store.erase();
}

/** @param {string} theme */
export async function saveTheme(theme) {
  await api('PUT', '/api/me/theme', { theme });
  if (session.me) keepMe({ ...session.me, theme });
}
