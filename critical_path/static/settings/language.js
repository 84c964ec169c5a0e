/** Settings → Language. */

import { api, session } from '../device/api.js';
import { config } from '../device/config.js';
import { languageFor } from '../device/language.js';
import { keepMe } from '../device/session.js';
import { reloadFor } from '../page/language.js';
import { el } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { capitalised, t } from '../wording/words.js';
import { section } from './section.js';

/** A language that the host asks for and the game lacks leaves the choice to the player. */
export const isSetByHost = () =>
  Object.keys(config.languages).every((tag) => languageFor({ chosen: tag }) === languageFor({}));

/** Each is named in itself, for a player who cannot read the page as it is. @param {string} tag */
function nameOf(tag) {
  const name = new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
  return capitalised(name);
}

/** It waits for its button, since the arrow keys run through the choices. @param {import('../device/types.js').Me} me */
export function languageSection({ player, language: known }) {
  const options = Object.keys(config.languages).map((tag) =>
    el('option', { value: tag, lang: tag, selected: tag === known?.chosen }, nameOf(tag)),
  );
  const choice = el(
    'select',
    { name: 'language' },
    el('option', { value: '' }, t('settings-language-auto')),
    ...options,
  );
  const row = field(t('settings-language'), choice, t('settings-language-why'));
  row.querySelector('label')?.classList.add('visually-hidden');

  async function save() {
    const chosen = choice.value || null;
    const change = { chosen, shown: languageFor({ ...known, chosen }) };
    const language = await api('PUT', '/api/me/language', change, { player: player.id });
    if (session.me) keepMe({ ...session.me, language });
    reloadFor(language);
  }

  const { element } = section(t('settings-language'), form(t('settings-language-save'), [row], save));
  element.classList.add('language');
  return element;
}
