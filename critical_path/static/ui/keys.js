/** Names a key for a shortcut, on any keyboard layout. */

const NOT_LATIN = /^Process$|[^\p{ASCII}\p{Script=Latin}]/u;

/**
 * A Latin layout, such as Dvorak or AZERTY, goes by the letter on the key. Any other goes by the key's place, where
 * its keyboards print the QWERTY letter. "Process" is what an input method for Japanese or Chinese reports.
 * @param {KeyboardEvent} event @returns {string} In lower case.
 */
export function keyOf({ key, code, shiftKey }) {
  if (!NOT_LATIN.test(key)) return key.toLowerCase();
  if (code === 'Slash' && shiftKey) return '?';
  return code.replace(/^Key/, '').toLowerCase();
}
