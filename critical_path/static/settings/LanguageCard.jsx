/** Settings → Language. */

import { useState } from 'preact/hooks';

import { api } from '../device/api.js';
import { config } from '../device/config.js';
import { give } from '../device/driver.js';
import { languageFor } from '../device/language.js';
import { changeLanguage } from '../page/language.js';
import { Field, Form } from '../ui/Form.jsx';
import { Refusal } from '../ui/refusals.js';
import { capitalised, t } from '../wording/words.js';
import { Card } from './Card.jsx';

/** A language that the host asks for and the game lacks leaves the choice to the player. */
export const isSetByHost = () =>
  Object.keys(config.languages).every((tag) => languageFor({ chosen: tag }) === languageFor({}));

/** Each is named in itself, for a player who cannot read the page as it is. */
const LANGUAGES = Object.keys(config.languages).map((tag) => {
  const name = new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
  return { tag, name: capitalised(name) };
});

/** It waits for its button, since the arrow keys run through the choices. @param {{me: import('../device/types.js').Me}} props */
export function LanguageCard({ me }) {
  const [edit, setEdit] = useState(/** @type {string | null} */ (null));

  /** @param {Record<string, string>} values */
  async function save(values) {
    const chosen = values.language || null;
    const shown = languageFor({ ...me.language, chosen });
    const language = await api('PUT', '/api/me/language', { chosen, shown }, { player: me.player.id });
    give('accountChanged', me.player.id, { language });
    setEdit((latest) => (latest === values.language ? null : latest));
    // The header changes the page's language. This waits for the same words, to say so if they cannot be had.
    await changeLanguage(shown).catch(() => Promise.reject(new Refusal('common-unreachable')));
  }

  return (
    <Card title={t('settings-language')} class="language">
      <Form action={t('settings-language-save')} submit={save}>
        <Field
          label={t('settings-language')}
          hideLabel
          help={t('settings-language-why')}
          name="language"
          value={edit ?? me.language?.chosen ?? ''}
          onValue={setEdit}
        >
          <option value="">{t('settings-language-auto')}</option>
          {LANGUAGES.map(({ tag, name }) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </Field>
      </Form>
    </Card>
  );
}
