/** The dialogs that show a recovery code and make a new one. The server keeps offering a code until it hears of that. */

import { api } from '../device/api.js';
import { give } from '../device/driver.js';
import { topDialog } from '../ui/announce.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { t } from '../wording/words.js';
import { focusScreen } from '../ui/focus-trap.js';
import { unshownCodes } from './unshown-codes.js';

/** @typedef {import('../device/types.js').Me['player']} Player */

/**
 * Asks for the current password. The hidden name tells a password manager which entry to fill or update.
 * @param {string} name
 */
export function proof(name) {
  const input = el('input', { name: 'password', type: 'password', required: true, autocomplete: 'current-password' });
  const account = el('input', { name: 'name', autocomplete: 'username', value: name, hidden: true });
  return { input, rows: [account, field(t('recovery-current-password'), input)] };
}

/** @param {Player} player @param {string} [code] The one that was shown. None if the player declined. */
const settle = (player, code) =>
  api('POST', '/api/auth/recovery-code/offered', { recovery_code: code }, { player: player.id, keepalive: true });

/** A code can always be selected by hand. @param {HTMLElement} shown */
function copyButton(shown) {
  const outcome = el('span', { class: 'muted small', role: 'status' });
  async function copy() {
    try {
      await navigator.clipboard.writeText(shown.textContent ?? '');
      outcome.textContent = t('recovery-copied');
    } catch {
      getSelection()?.selectAllChildren(shown);
      outcome.textContent = t('recovery-copy-by-hand');
    }
  }
  return el('div', { class: 'row' }, button(t('recovery-copy'), copy), outcome);
}

/** @param {Player} player @param {string} code */
function showCode(player, code) {
  const shown = el('code', { class: 'recovery-code', dir: 'ltr' }, code);
  const done = button(t('recovery-done'), () => dialog.close(), 'primary');
  const body = el('div', { class: 'stack' }, el('p', {}, t('recovery-why')), shown, copyButton(shown), done);
  // With no answer the offer stands, and this page shows the same code again.
  unshownCodes.set(player.id, code);
  const settled = settle(player, code).then(
    () => unshownCodes.delete(player.id),
    (error) => {
      if (error.code !== 'code_replaced') return;
      unshownCodes.delete(player.id);
      dialog.close();
      askForNewCode(player, { why: t('recovery-replaced') });
    },
  );
  function onClose() {
    const focused = document.activeElement;
    if (focused === document.body || focused === topDialog() || dialog.contains(focused)) focusScreen();
    settled.then(() => give('refresh'));
  }
  const dialog = openDialog({ title: t('recovery-title'), body, className: 'recovery', onClose });
}

/** @param {Player} player @param {{why?: string, declinable?: boolean}} [options] */
export function askForNewCode(player, { why = t('recovery-new-code-why'), declinable = false } = {}) {
  const { input, rows } = proof(player.name);
  const asking = form(t('recovery-make'), rows, async ({ password }) => {
    unshownCodes.delete(player.id);
    const request = { password, will_confirm: true };
    const answer = await api('POST', '/api/auth/recovery-code', request, { player: player.id });
    // The old code is void by now, so the new one shows even if this dialog was closed meanwhile.
    dialog.close();
    showCode(player, answer.recovery_code);
  });
  function decline() {
    dialog.close();
    settle(player).then(
      () => give('refresh'),
      () => {},
    );
  }
  const lead = el('p', { class: 'muted', id: 'recovery-why' }, why);
  input.setAttribute('aria-describedby', lead.id);
  const body = el(
    'div',
    { class: 'stack' },
    lead,
    asking,
    declinable && button(t('recovery-decline'), decline, 'quiet'),
  );
  const dialog = openDialog({ title: t('recovery-new-code'), body, className: 'recovery', focus: input });
}

/** @param {Player} player */
export function offerCode(player) {
  const code = unshownCodes.get(player.id);
  if (code) showCode(player, code);
  else askForNewCode(player, { declinable: true });
}
