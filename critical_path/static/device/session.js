/** Who is signed in on this page: its token, the host's hand-off, and the device's saved copy of the player. */

import { api, session } from './api.js';
import { subjectOf } from './claims.js';
import { config } from './config.js';
import { browserKey, embedded, inTile, serverUnreachable, takeHandoffToken } from './host.js';
import { goToHostSignIn, isUnconfirmed, noteHandedOff } from './host-sign-in.js';
import { sendTimeZone } from './time-zone.js';
import { deviceStorage, tabStorage } from './web-storage.js';

/** @import { Me } from './types.js' */

const REFUSALS = [400, 401, 403, 404, 422];
/** A page that opens later than this after the tap that led to it asks the server who is playing. */
const PASSED_ON_FOR_MS = 5000;

/** The host's token leaves the address at once, and waits here until the server has taken or refused it. */
let handoff = takeHandoffToken();
/** @type {Promise<Me | undefined> | null} */
let exchange = null;

// From here on the last player is gone, whatever becomes of the hand-off, and even if the page is reloaded first.
if (handoff && deviceStorage.get('subject') !== subjectOf(handoff)) {
  tabStorage.set('must-sign-out', true);
  setToken(null);
  keepMe(null);
}

/** @type {{me: Me, at: number} | null} What the last page in this tab knew, if it led here. It is used once. */
let passedOn = tabStorage.get('passed-on');
tabStorage.set('passed-on', null);

/** The home page keeps its player up to date, so the play page that it opens can begin from that. */
export const passOnMe = () => tabStorage.set('passed-on', { me: session.me, at: Date.now() });

/** @param {string | null} token */
export function setToken(token) {
  session.token = token;
  if (embedded) tabStorage.set('token', token);
}

/** @param {Me | null} me */
export function keepMe(me) {
  session.me = me;
  deviceStorage.set('me', me);
}

/** @returns {Me | null} */
export const savedMe = () => session.me ?? deviceStorage.get('me');

/**
 * @param {'login' | 'register' | 'recover' | 'handoff'} route @param {object} body
 * @returns {Promise<{token: string, player: {id: string, name: string}, recovery_code?: string, me?: Me}>}
 */
export async function signIn(route, body) {
  // The tile's route is a hand-off that also gives `me`, which saves its frame a request.
  const path = route === 'handoff' && inTile ? '/api/tile' : `/api/auth/${route}`;
  const answer = await api('POST', path, body, { player: null });
  setToken(answer.token);
  handoff = null;
  session.why = null;
  tabStorage.set('must-sign-out', null);
  deviceStorage.set('subject', null);
  if (savedMe()?.player.id !== answer.player.id) keepMe(null);
  return answer;
}

/** @returns {Promise<Me | undefined>} The player, if the hand-off came with them. */
async function takeHandoff() {
  if (handoff) {
    const subject = subjectOf(handoff);
    try {
      const { player, me } = await signIn('handoff', { token: handoff, browser: browserKey });
      deviceStorage.set('subject', subject);
      noteHandedOff(player.id);
      return me;
    } catch (/** @type {any} */ error) {
      if (!REFUSALS.includes(error.status)) {
        serverUnreachable();
        throw error;
      }
      // A link that is opened again is refused as used, but the session from its first use may still be good.
      handoff = null;
      session.why = 'handoff_refused';
    }
  }
  if (tabStorage.get('must-sign-out')) {
    await api('POST', '/api/auth/logout', undefined, { player: null });
    deviceStorage.set('subject', null);
    tabStorage.set('must-sign-out', null);
  }
}

/** The one request that names no player, since it asks who that is. */
const askWhoIsSignedIn = () =>
  api('GET', '/api/me', undefined, { player: null }).catch((error) =>
    error.code === 'sign_in_needed' ? null : Promise.reject(error),
  );

/**
 * @param {boolean} [isZoneSent]
 * @returns {Promise<Me | null>} Null when nobody is signed in.
 */
export async function fetchMe(isZoneSent = false) {
  const known = !handoff && passedOn && Math.abs(Date.now() - passedOn.at) < PASSED_ON_FOR_MS && passedOn.me;
  passedOn = null;
  if (known && known.player.id === savedMe()?.player.id) return known;
  const handedOff = await (exchange ??= takeHandoff().finally(() => (exchange = null)));
  const { token } = session;
  const me = handedOff ?? (await askWhoIsSignedIn());
  // Someone signed in or out during the request, so its answer may be another player's.
  if (token !== session.token) return fetchMe();
  if (me && config.signInUrl && isUnconfirmed(me.player) && !session.isMidGame()) {
    // The page is leaving, and shows nobody meanwhile.
    if (goToHostSignIn()) return new Promise(() => {});
    tabStorage.set('must-sign-out', true);
    return fetchMe();
  }
  if (me) session.why = null;
  const put = (/** @type {string} */ path, /** @type {object} */ body) =>
    api('PUT', path, body, { player: me.player.id });
  if (me && !isZoneSent && (await sendTimeZone(me, put))) return fetchMe(true);
  if (me || !token) return me;
  // Another tab may have signed in since, and then the cookie is good.
  setToken(null);
  return fetchMe();
}
