/** The host that shows the game in a frame or in its app: what it asked for, and the messages that it is sent. */

import { config } from './config.js';
import { tabStorage } from './web-storage.js';

/** @import { PlayEvent, Result } from './types.js' */

const fragment = () => new URLSearchParams(location.hash.slice(1));

/** A choice of the host's holds for the tab, through links and reloads. @param {string} name @returns {string | null} */
function asked(name) {
  const value = fragment().get(name);
  if (value !== null) tabStorage.set(name, value);
  return tabStorage.get(name);
}

const embed = asked('embed');

export const framed = parent !== window;
/** In an app's WebView. */
export const native = embed === 'native';
/** The host has the way back, so the page shows none to our own home page. */
export const embedded = framed || native;
/** In the frame of `<critical-path-tile>`, which understands more messages than a host's own frame is promised. */
export const inTile = framed && embed === 'tile';
/** @type {Record<string, string>} The `--critical-path-*` properties that the host's page has set on the tile. */
export const tileProperties = Object.fromEntries(new URLSearchParams((inTile && asked('look')) || ''));

const schemeAsked = () => ['light', 'dark'].find((scheme) => scheme === asked('scheme')) ?? null;
/** An app changes it on an open page by changing the fragment. */
export let hostScheme = schemeAsked();
addEventListener('hashchange', () => (hostScheme = schemeAsked()));

/**
 * Takes the host's token out of the address; call it once. The rest stays, for a reload where storage is denied.
 * @returns {string | null}
 */
export function takeHandoffToken() {
  // A host that gives an open page a new token changes only the fragment, which loads nothing by itself.
  addEventListener('hashchange', () => fragment().has('handoff') && location.reload());
  const rest = fragment();
  const token = rest.get('handoff');
  if (token === null) return null;
  rest.delete('handoff');
  // The tile gives these at every opening.
  if (inTile) ['look', 'scheme', 'embed'].forEach((name) => rest.delete(name));
  else if (hostScheme) rest.set('scheme', hostScheme);
  if (native) rest.set('embed', 'native');
  history.replaceState(null, '', location.pathname + location.search + (rest.size ? `#${rest}` : ''));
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

/** @param {'completed' | 'closed'} what @param {Result} [result] */
export function tellHost(what, result) {
  post(what, result && { result });
}

/**
 * The device has granted a win. The tile keeps its receipt, since a frame's storage may not last.
 * @param {string} player @param {{attempt: string, events: PlayEvent[], result: Result}} receipt
 */
export function winGranted(player, { attempt, events, result }) {
  if (inTile && result.day) post('receipt', { player, receipt: { attempt, events, result } });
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
 * @param {{text: string, url: string, image: Blob | null}} share
 */
export async function shareThroughApp({ text, url, image }) {
  post('share', { text, url, image: image && (await dataUrl(image)) });
}

/** @param {Blob} blob */
function dataUrl(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });
}
