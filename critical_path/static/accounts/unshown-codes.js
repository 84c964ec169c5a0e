/** Recovery codes that this page was given and has not shown. They are written nowhere: another page makes a new one. */

/** @type {Map<string, string>} By player. */
export const unshownCodes = new Map();
