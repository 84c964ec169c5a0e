/** The dialog that changes a password. */

import { mayHaveBeenDone } from '../accounts/lost-answers.js';
import { proof } from '../accounts/recovery.js';
import { api } from '../device/api.js';
import { openDialog } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { t } from '../wording/words.js';

/** @param {import('../device/types.js').Me['player']} player @param {() => void} onChanged */
export function askForNewPassword(player, onChanged) {
  const { input, rows } = proof(player.name);
  const fresh = el('input', { name: 'new_password', type: 'password', required: true, autocomplete: 'new-password' });
  fresh.minLength = 8;
  rows.push(field(t('sign-in-new-password'), fresh, t('settings-new-password-help')));
  /** The new password of a request that had no answer. It may be the current one by now. */
  let unanswered = '';

  /** @param {string} password @param {string} new_password */
  async function change(password, new_password) {
    try {
      await api('POST', '/api/auth/password', { password, new_password }, { player: player.id });
    } catch (/** @type {any} */ error) {
      if (mayHaveBeenDone(error)) unanswered ||= new_password;
      if (error.code !== 'wrong_password' || !unanswered || password === unanswered) throw error;
      await change(unanswered, new_password);
    }
  }

  const body = form(t('settings-change-password'), rows, async ({ password, new_password }) => {
    await change(password, new_password);
    dialog.close();
    onChanged();
  });
  const dialog = openDialog({ title: t('settings-change-password'), body, focus: input });
}
