/** The dialogs that change a password and replace a recovery code. */

import { recoveryCode } from '../accounts/sign-in.js';
import { api } from '../device/api.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el, fill } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { SIGN_IN } from '../wording/accounts.js';
import { SETTINGS } from '../wording/settings.js';

/**
 * Asks for the current password. The hidden name tells a password manager which entry to fill or update.
 * @param {string} name
 */
function proof(name) {
  const input = el('input', { name: 'password', type: 'password', required: true, autocomplete: 'current-password' });
  const account = el('input', { name: 'name', autocomplete: 'username', value: name, hidden: true });
  return { input, rows: [account, field(SETTINGS.currentPassword, input)] };
}

/** @param {string} name @param {() => void} onChanged */
export function askForNewPassword(name, onChanged) {
  const { input, rows } = proof(name);
  const fresh = el('input', { name: 'new_password', type: 'password', required: true, autocomplete: 'new-password' });
  fresh.minLength = 8;
  rows.push(field(SIGN_IN.newPassword, fresh, `${SIGN_IN.passwordHelp} ${SETTINGS.passwordWhy}`));
  const body = form(SETTINGS.changePassword, rows, async (values) => {
    await api('POST', '/api/auth/password', values);
    dialog.close();
    onChanged();
  });
  const dialog = openDialog({ title: SETTINGS.changePassword, body, focus: input });
}

/** @param {string} name */
export function askForNewCode(name) {
  const { input, rows } = proof(name);
  const asking = form(SETTINGS.makeCode, rows, async (values) => {
    const { recovery_code: code } = await api('POST', '/api/auth/recovery-code', values);
    // The old code is void by now, so the new one shows even if the first dialog was closed meanwhile.
    dialog.close();
    const body = el('div', { class: 'stack' });
    const shown = openDialog({ title: SIGN_IN.codeTitle, body });
    fill(
      body,
      recoveryCode(code),
      button(SETTINGS.done, () => shown.close(), 'primary'),
    );
  });
  const body = el('div', { class: 'stack' }, el('p', { class: 'muted' }, SETTINGS.newCodeWhy), asking);
  const dialog = openDialog({ title: SETTINGS.newCode, body, focus: input });
}
