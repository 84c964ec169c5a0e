/** The dialog that changes a password. */

import { useRef } from 'preact/hooks';

import { mayHaveBeenDone } from '../accounts/lost-answers.js';
import { CurrentPassword } from '../accounts/RecoveryDialogs.jsx';
import { api } from '../device/api.js';
import { Dialog } from '../ui/Dialog.jsx';
import { Field, Form } from '../ui/Form.jsx';
import { t } from '../wording/words.js';

/** @param {{player: import('../device/types.js').Me['player'], onChanged: () => void, onClose: () => void}} props */
export function PasswordDialog({ player, onChanged, onClose }) {
  /** The new password of a request that had no answer. It may be the current one by now. */
  const unanswered = useRef('');

  /** @param {string} password @param {string} new_password */
  async function change(password, new_password) {
    try {
      await api('POST', '/api/auth/password', { password, new_password }, { player: player.id });
    } catch (/** @type {any} */ error) {
      if (mayHaveBeenDone(error)) unanswered.current ||= new_password;
      if (error.code !== 'wrong_password' || !unanswered.current || password === unanswered.current) throw error;
      await change(unanswered.current, new_password);
    }
  }

  /** @param {Record<string, string>} values */
  async function submit({ password, new_password }) {
    await change(password, new_password);
    onClose();
    onChanged();
  }

  return (
    <Dialog title={t('settings-change-password')} onClose={onClose}>
      <Form action={t('settings-change-password')} submit={submit}>
        <CurrentPassword name={player.name} />
        <Field
          label={t('sign-in-new-password')}
          help={t('settings-new-password-help')}
          name="new_password"
          type="password"
          required
          minlength={8}
          autocomplete="new-password"
        />
      </Form>
    </Dialog>
  );
}
