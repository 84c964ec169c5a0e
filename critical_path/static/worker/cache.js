/** Keeps the client's files, so that it opens with no network and an open page never mixes two versions. */

import { address, config } from '../device/config.js';
import { findLanguage } from '../wording/tags.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION_HEADER = 'X-Client-Version';
const PAGES = ['/', '/play'].map(address);
const LANGUAGE = findLanguage([new URLSearchParams(location.search).get('lang')], config.languageMatches);
const WORDING = address(config.wording);
const WORDS = RELEASE.parts.map((part) => `${WORDING}${LANGUAGE}.${part}.ftl`);
const OFFLINE_FILES = [...RELEASE.files.map(address), ...WORDS];
const STATIC = address('/static/');
const BUNDLE = address('/static/bundle/');
const TIMEOUT_MS = 2000;
/** The statuses with which a gateway, a proxy or a network asks who is there. The game's pages never have them. */
const GATEWAY_SIGN_IN = [401, 403, 407, 511];
// Two games on one origin share its caches, and neither may take the other's for its own.
const OWN = config.base ? `${config.base}/critical-path` : 'critical-path';
const FILES = `${OWN}-files-`;
// Which version each open page was loaded from. A worker's variables do not last, so this is kept in a cache too.
const OPEN_PAGES = `${OWN}-pages`;

/** Fails, to be tried again at the next visit, unless every file is of this version. */
export async function install() {
  const cache = await caches.open(FILES + RELEASE.version);
  const fetches = [...PAGES, ...OFFLINE_FILES].map(async (path) => {
    // A built file is named by its content, so the copy that the page has just loaded will do.
    const built = path.startsWith(BUNDLE) || WORDS.includes(path);
    const response = await fetch(path, { cache: built ? 'default' : 'no-cache' });
    const current = built || response.headers.get(VERSION_HEADER) === RELEASE.version;
    if (!response.ok || !current) throw new Error(`${path} has changed`);
    await cache.put(path, response);
  });
  await Promise.all(fetches);
  await worker.skipWaiting();
}

/** @param {string} client @returns {Promise<string | undefined>} None for a page that is not the client's. */
async function versionOf(client) {
  const pages = await caches.open(OPEN_PAGES);
  return (await pages.match(`/${client}`))?.text();
}

/** @param {string} client @param {string} version */
async function setVersion(client, version) {
  const pages = await caches.open(OPEN_PAGES);
  await pages.put(`/${client}`, new Response(version));
}

/** A change of language brings a new worker of the same version. */
async function forgetOtherLanguages() {
  const cache = await caches.open(FILES + RELEASE.version);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith(WORDING) && !WORDS.includes(pathname)) await cache.delete(request, { ignoreVary: true });
  }
}

/** Keep the files of this version, and of those that open pages still run. */
export async function activate() {
  const wanted = new Set([FILES + RELEASE.version]);
  for (const { id, url } of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (!PAGES.includes(new URL(url).pathname)) continue;
    const version = (await versionOf(id)) ?? RELEASE.version;
    await setVersion(id, version);
    wanted.add(FILES + version);
  }
  for (const name of await caches.keys()) if (name.startsWith(FILES) && !wanted.has(name)) await caches.delete(name);
  await forgetOtherLanguages();
  await worker.clients.claim();
}

async function forgetClosedPages() {
  const pages = await caches.open(OPEN_PAGES);
  for (const request of await pages.keys()) {
    if (!(await worker.clients.get(new URL(request.url).pathname.slice(1)))) await pages.delete(request);
  }
}

/** @param {string} path @param {string} version */
const cached = (path, version) => caches.match(path, { cacheName: FILES + version, ignoreVary: true });

/**
 * The server's page if it comes soon, so that a new version runs at once. Otherwise the saved one.
 * @param {FetchEvent} event @param {string} path
 */
async function page(event, path) {
  const fetched = fetch(event.request);
  /** @type {Response | void} */
  const answer = await Promise.race([
    fetched.catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS)),
  ]);
  // A gateway may redirect to its own sign-in page, or show it here. The player must see it to get any further.
  if (answer && (answer.type === 'opaqueredirect' || GATEWAY_SIGN_IN.includes(answer.status))) return answer;
  const version = answer?.ok ? answer.headers.get(VERSION_HEADER) : null;
  await setVersion(event.resultingClientId, version ?? RELEASE.version).catch(() => {});
  event.waitUntil(forgetClosedPages());
  return version ? fetched : ((await cached(path, RELEASE.version).catch(() => null)) ?? fetched);
}

/** @param {FetchEvent} event @param {string} path */
async function file(event, path) {
  const saved = await versionOf(event.clientId)
    .then((version) => (version ? cached(path, version) : null))
    .catch(() => null);
  return saved ?? fetch(event.request).catch(async () => (await cached(path, RELEASE.version)) ?? Response.error());
}

/** @param {FetchEvent} event */
export function answer(event) {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== 'GET' || origin !== location.origin) return;
  if (event.request.mode !== 'navigate') {
    if (OFFLINE_FILES.includes(pathname) || pathname.startsWith(STATIC)) event.respondWith(file(event, pathname));
  } else if (PAGES.includes(pathname)) event.respondWith(page(event, pathname));
}
