/** Finds a visitor's language in the table that the server works out, in `server/language_tags.py`. */

/**
 * The language for the first wish that can be met. A wish that is not in the table loses its last subtag until it is.
 * @param {unknown[]} wishes @param {Record<string, string>} matches
 */
export function findLanguage(wishes, matches) {
  for (const wish of wishes) {
    const subtags = typeof wish === 'string' ? wish.trim().toLowerCase().split(/[-_.]/) : [];
    for (; subtags.length; subtags.pop()) {
      if (Object.hasOwn(matches, subtags.join('-'))) return matches[subtags.join('-')];
    }
  }
  return 'en';
}
