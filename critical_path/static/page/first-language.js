/** Picks the page's language before its script has come, so that the words arrive beside it and not after. */

import { claimsOf } from '../device/claims.js';
import { firstParts, languageFor, setLanguage, wordsAddress } from '../device/language.js';
import { deviceStorage } from '../device/web-storage.js';

/** The account's language, as far as this device knows before it has asked. `language.js` corrects a wrong guess. */
function accountLanguage() {
  const known = deviceStorage.get('me')?.language;
  const handoff = new URLSearchParams(location.hash.slice(1)).get('handoff');
  if (!handoff) return known;
  const { sub, locale } = claimsOf(handoff);
  return { chosen: sub === deviceStorage.get('subject') ? known?.chosen : null, claimed: locale };
}

export function pickLanguage() {
  const tag = languageFor(accountLanguage());
  setLanguage(tag);
  for (const part of firstParts()) {
    const link = { rel: 'preload', as: 'fetch', crossOrigin: '', href: wordsAddress(part, tag) };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
}
