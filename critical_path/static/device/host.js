/** The host that shows the game in a frame or in its app: what it asked for, and the messages that it is sent. */

import { config } from './config.js';
import { tabStorage } from './web-storage.js';

/** @import { PlayEvent, Result } from './types.js' */

const fragment = () => new URLSearchParams(location.hash.slice(1));

export const framed = parent !== window;

/** @type {Record<string, string>} Frames of one tab share its storage, so one that has just been opened starts afresh. */
const choices = history.state?.host ?? (framed && fragment().has('handoff') ? null : tabStorage.get('host')) ?? {};
/** @type {string | null} A host changes it on an open page by changing the fragment. */
export let hostScheme = null;
/** @type {string | undefined} Likewise. It is as the host wrote it, and may be no language's tag. */
export let hostLanguage;
/** Likewise. The `--critical-path-*` properties that the host's page has set on the tile, as a query string. */
export let tileProperties = '';
/** Likewise, and the player's buttons change it too. The play page shows `stats` or `settings` over the game. */
export let hostScreen = 'play';

/** @param {string} screen */
export const setHostScreen = (screen) => void (hostScreen = screen);

/** The host's choices hold for the tab. Its history carries them through a reload even where storage is denied. */
function readChoices() {
  for (const name of ['embed', 'scheme', 'look', 'lang']) choices[name] = fragment().get(name) ?? choices[name];
  tabStorage.set('host', choices);
  history.replaceState({ ...history.state, host: choices }, '');
  hostScheme = ['light', 'dark'].includes(choices.scheme) ? choices.scheme : null;
  hostLanguage = choices.lang;
  tileProperties = framed && choices.embed === 'tile' ? choices.look : '';
  hostScreen = fragment().get('screen') ?? hostScreen;
}

readChoices();
addEventListener('hashchange', readChoices);

/** In an app's WebView. */
export const native = choices.embed === 'native';
/** The host has the way back, so the page shows none to our own home page. */
export const embedded = framed || native;
/** In the frame of `<critical-path-tile>`, which understands more messages than a host's own frame is promised. */
export const inTile = framed && choices.embed === 'tile';

/** The tile's key for its user in this browser: see `embed/session.js`. An app's session belongs to no browser. */
export const browserKey = native ? undefined : (fragment().get('browser') ?? '');

/** @type {string | null} The ID of the `tile_tapped` event that opened this frame. */
let tileTap = fragment().get('tap');

/** Gives that ID once, and tells the tile that the event is now this page's to send. */
export function takeTileTap() {
  const id = tileTap;
  tileTap = null;
  if (id) post('tap-taken');
  return id;
}

/** Takes the host's token out of the address; call it once. */
export function takeHandoffToken() {
  const clearFragment = () => history.replaceState(history.state, '', location.pathname + location.search);
  addEventListener('hashchange', () => {
    // A host that gives an open page a new token changes only the fragment, which loads nothing by itself.
    if (fragment().has('handoff')) {
      // The player may be waiting for Stats or Settings, which the reload would forget.
      history.replaceState(history.state, '', `${location.hash}&screen=${hostScreen}`);
      location.reload();
    }
    // Asking for the same screen again must change the fragment again.
    else if (fragment().has('screen')) clearFragment();
  });
  const token = fragment().get('handoff');
  if (token !== null || fragment().has('screen')) clearFragment();
  return token;
}

/** @returns {{postMessage: (json: string) => void} | undefined} That of React Native, iOS or Android. */
function bridge() {
  const { ReactNativeWebView, webkit, criticalPath } = /** @type {any} */ (window);
  return native ? (ReactNativeWebView ?? webkit?.messageHandlers?.criticalPath ?? criticalPath) : undefined;
}

/** The browser delivers a message only to the origin that it names, so no other page can read one. @param {object} message */
function postToParent(message) {
  const known = location.ancestorOrigins?.[0];
  // A host that sends no referrer is listed as "null", and could be any of them.
  const targets = config.hostOrigins.filter((origin) => !known || known === 'null' || known === origin);
  for (const origin of targets) parent.postMessage(message, origin);
}

/** @param {string} what @param {object} [details] */
function post(what, details) {
  const message = { type: `critical-path:${what}`, ...details };
  try {
    bridge()?.postMessage(JSON.stringify(message));
    if (framed) postToParent(message);
  } catch (error) {
    // A fault in the host's bridge must not stop a win from being saved.
    console.warn(error);
  }
}

/**
 * The device has granted a win. The tile keeps its receipt, since a frame's storage may not last.
 * @param {string} player @param {{attempt: string, events: PlayEvent[], result: Result, todayUntil?: number}} receipt
 * @param {object} [granted] The properties of its `win_granted` event, for the tile to send with it.
 */
export function winGranted(player, { attempt, events, result, todayUntil }, granted) {
  if (inTile && result.day) post('receipt', { player, receipt: { attempt, events, result, todayUntil }, granted });
}

/**
 * Tells the tile that its frame holds the game, and not an error page. It is no secret, so it goes to any origin.
 * @param {string} [background] The page's colour, once it has a look. The tile's dialog takes it on.
 */
export function showToTile(background) {
  if (inTile) parent.postMessage({ type: 'critical-path:page', background }, '*');
}

/** The service worker can open this page while the server is down, and then the tile cannot see that for itself. */
export function serverUnreachable() {
  if (inTile) post('unreachable');
}

/** The server has accepted a win. @param {string} player @param {Result} result */
export function winConfirmed(player, result) {
  if (result.day) post('completed', inTile ? { result, player } : { result });
}

const ASK_AGAIN_MS = 5000;
let tokenAskedFor = false;

/** Nobody is signed in. The host is told once, since its answer loads the page again. */
export function tokenNeeded() {
  if (!(native || inTile) || tokenAskedFor) return;
  tokenAskedFor = true;
  // A host whose tokens are all refused would otherwise keep the page reloading as fast as it can.
  const since = Math.abs(Date.now() - (tabStorage.get('token-asked-at') ?? 0));
  setTimeout(
    () => {
      tabStorage.set('token-asked-at', Date.now());
      post('token-needed');
    },
    Math.max(0, ASK_AGAIN_MS - since),
  );
}

/** The player wants to leave. For when the page is `embedded`. */
export function closeGame() {
  post('closed');
}

/**
 * Hands a result to the app's own share sheet. For when the page is `native`.
 * @param {{text: string, url: string, image: string | null}} share `image` is a data URL.
 */
export function shareThroughApp(share) {
  post('share', share);
}
