/** The sign-in prompt: sign in, make an account, or get back in with a recovery code. */

import { handoffFailed, signIn } from '../device/account.js';
import { config } from '../device/config.js';
import { framed, native } from '../device/host.js';
import { button, notice } from '../ui/controls.js';
import { el, fill } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { SIGN_IN } from '../wording/accounts.js';

/** @typedef {'login' | 'register' | 'recover'} Mode */

const VERBATIM = { required: true, autocapitalize: 'none', autocorrect: 'off', spellcheck: 'false' };

/**
 * Password managers go by the names and `autocomplete` values.
 * @param {Mode} mode
 * @param {string} name
 */
function fieldsFor(mode, name) {
  const fresh = mode !== 'login';
  const password = el('input', {
    name: 'password',
    type: 'password',
    required: true,
    minlength: fresh && 8,
    autocomplete: fresh ? 'new-password' : 'current-password',
  });
  const code = el('input', { ...VERBATIM, name: 'recovery_code', autocomplete: 'one-time-code' });
  return [
    field(SIGN_IN.name, el('input', { ...VERBATIM, name: 'name', autocomplete: 'username', value: name })),
    ...(mode === 'recover' ? [field(SIGN_IN.code, code)] : []),
    field(mode === 'recover' ? SIGN_IN.newPassword : SIGN_IN.password, password, fresh ? SIGN_IN.passwordHelp : ''),
  ];
}

/**
 * A recovery code, with a button that copies it. The code can always be selected by hand.
 * @param {string} code
 */
export function recoveryCode(code) {
  const shown = el('code', { class: 'recovery-code' }, code);
  const outcome = el('span', { class: 'muted small', role: 'status' });
  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      outcome.textContent = SIGN_IN.copied;
    } catch {
      getSelection()?.selectAllChildren(shown);
      outcome.textContent = SIGN_IN.copyByHand;
    }
  }
  const actions = el('div', { class: 'row' }, button(SIGN_IN.copy, copy), outcome);
  return el('div', { class: 'stack' }, el('p', {}, SIGN_IN.codeWhy), shown, actions);
}

/** The host signs the visitor in and hands them back. An app has been asked for a token instead. */
function hostLink() {
  if (!config.signInUrl || native) return null;
  // A sign-in page seldom lets itself be framed.
  const attributes = { class: 'button primary', href: config.signInUrl, target: framed && '_top' };
  return el('a', attributes, config.localAccounts ? SIGN_IN.throughHostInstead : SIGN_IN.throughHost);
}

/**
 * Draws the prompt in `parent`, which must be on the page, and focuses it.
 * @param {HTMLElement} parent
 * @param {() => unknown} onSignedIn
 */
export function showSignIn(parent, onSignedIn) {
  const screen = el('div', { class: 'stack sign-in' });
  fill(parent, screen);
  if (config.localAccounts) return showForm(screen, 'login', onSignedIn);
  const heading = el('h1', { tabindex: -1 }, SIGN_IN.titles.login);
  const link = hostLink();
  const [lead, failed] = link ? [SIGN_IN.leads.login, SIGN_IN.linkFailed] : [SIGN_IN.hostOnly, SIGN_IN.handoffFailed];
  fill(screen, heading, el('p', { class: 'muted' }, handoffFailed() ? failed : lead), link);
  heading.focus();
}

/**
 * @param {HTMLElement} screen
 * @param {Mode} mode
 * @param {() => unknown} onSignedIn
 */
function showForm(screen, mode, onSignedIn) {
  /** @param {Mode} other */
  const switchTo = (other) => button(SIGN_IN.links[other], () => showForm(screen, other, onSignedIn), 'quiet');
  /** @param {Record<string, string>} values */
  async function submit(values) {
    const { recovery_code: code } = await signIn(mode, values);
    if (!code) return onSignedIn();
    // The code comes before the game, in the page itself, so that nothing can open over it or close it unread.
    const heading = el('h1', { tabindex: -1 }, SIGN_IN.codeTitle);
    fill(screen, heading, recoveryCode(code), button(SIGN_IN.codeKept, onSignedIn, 'primary'));
    heading.focus();
  }
  const others = mode === 'login' ? [switchTo('register'), switchTo('recover')] : [switchTo('login')];
  fill(
    screen,
    el('h1', {}, SIGN_IN.titles[mode]),
    handoffFailed() ? notice(SIGN_IN.handoffFailed) : el('p', { class: 'muted' }, SIGN_IN.leads[mode]),
    mode === 'login' && hostLink(),
    form(SIGN_IN.actions[mode], fieldsFor(mode, screen.querySelector('input')?.value ?? ''), submit),
    el('div', { class: 'row' }, ...others),
  );
  screen.querySelector('input')?.focus();
}
