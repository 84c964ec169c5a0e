/** What a hand-off token says, unchecked: it only tells whose it is, and in which language to set out. */

/** @param {string} token @returns {{sub?: string, locale?: unknown, zoneinfo?: unknown}} */
export function claimsOf(token) {
  try {
    return JSON.parse(atob(token.split('.')[1].replace(/-/g, '+').replace(/_/g, '/'))) ?? {};
  } catch {
    return {};
  }
}

/** @param {string} token */
export const subjectOf = (token) => claimsOf(token).sub ?? '';
