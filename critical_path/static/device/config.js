/** The operator's settings, which the server writes into the page. */

/** @type {{name: string, logo: string, practice: boolean, localAccounts: boolean, hostOrigins: string[]}} */
export const config = JSON.parse(document.getElementById('config')?.textContent ?? '');
