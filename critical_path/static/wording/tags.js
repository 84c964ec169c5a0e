/** Finds a language by its tag, by the same rule as `server/language_tags.py`. */

/**
 * The first wish that can be met: `es-MX` finds `es`, and `pt-PT` finds `pt-BR`.
 * @param {unknown[]} wishes @param {string[]} tags
 */
export function findLanguage(wishes, tags) {
  for (const wish of wishes) {
    const parts = typeof wish === 'string' ? wish.trim().toLowerCase().split(/[-_.]/) : [];
    const wider = parts.map((_, cut) => parts.slice(0, parts.length - cut).join('-'));
    const found =
      wider.map((each) => tags.find((tag) => tag.toLowerCase() === each)).find(Boolean) ??
      tags.find((tag) => tag.startsWith(`${parts[0]}-`));
    if (found) return found;
  }
  return 'en';
}
