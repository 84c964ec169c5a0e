/** The settings and rules that the server writes into a page, or into the service worker. */

/**
 * The worker is given `base`, `languages`, `languageMatches` and `wording` alone, and the ops page `base` and `words`.
 * @typedef {object} Config
 * @property {string} version It changes with anything that a browser keeps of the client.
 * @property {string} base The path that the game is under, such as `/games/path`. Empty at the root.
 * @property {string} name
 * @property {string} logo An address, with `base` in it.
 * @property {boolean} practice
 * @property {boolean} localAccounts
 * @property {string} shareUrl The link that a share carries in place of `/play`, or empty.
 * @property {string} signInUrl The host's sign-in, or empty.
 * @property {('sign-out' | 'erasure' | 'reminders' | 'push')[]} hostHandles What the host does itself for its own players.
 * @property {string[]} hostOrigins
 * @property {Record<string, number>} themeUnlocks The streak that each theme needs, in the picker's order.
 * @property {Record<string, string>} languages The direction of each, by its tag.
 * @property {Record<string, string>} languageMatches Which of them each wish gets: see `wording/tags.js`.
 * @property {string} wording The folder of their words, without `base`.
 * @property {string} words The English that the ops page shares with the game, in Fluent.
 */

const { document, CONFIG: workerConfig } = /** @type {any} */ (globalThis);

/** @type {Config} */
export const config = document ? JSON.parse(document.getElementById('config').textContent) : workerConfig;

/** @param {string} path One of the server's, such as `/api/me`. */
export const address = (path) => config.base + path;

/** How keys in web storage begin. Two games on one origin share that storage. */
export const STORAGE_PREFIX = config.base ? `critical-path${config.base}:` : 'critical-path:';

/** @param {{local: boolean}} player @param {Config['hostHandles'][number]} job */
export const isLeftToHost = (player, job) => !player.local && config.hostHandles.includes(job);
