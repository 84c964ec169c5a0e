/** The settings and rules that the server writes into the page. */

/**
 * @typedef {object} Config
 * @property {string} name
 * @property {string} logo
 * @property {boolean} practice
 * @property {boolean} localAccounts
 * @property {string[]} hostOrigins
 * @property {Record<string, number>} themeUnlocks The streak that each theme needs, in the picker's order.
 */

/** @type {Config} */
export const config = JSON.parse(document.getElementById('config')?.textContent ?? '');
