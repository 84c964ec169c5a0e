/** The sign-in prompt: make an account, sign in, or get back in with a recovery code. */

import { whySignedOut } from '../device/account.js';
import { config } from '../device/config.js';
import { framed, native } from '../device/host.js';
import { withWords } from '../device/words.js';
import { button, notice } from '../ui/controls.js';
import { el, fill } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { t } from '../wording/words.js';
import { enter, hasSignedInHere, noteSignedInHere } from './entering.js';

/** @import { Mode } from './entering.js' */

const VERBATIM = { required: true, autocapitalize: 'none', autocorrect: 'off', spellcheck: 'false' };

/**
 * Password managers go by the names and `autocomplete` values. The name takes focus, so it carries the screen's text.
 * @param {Mode} mode
 * @param {string} typedName
 */
function fieldsFor(mode, typedName) {
  const fresh = mode !== 'login';
  const name = el('input', { ...VERBATIM, name: 'name', autocomplete: 'username', value: typedName });
  name.setAttribute('aria-describedby', 'lead');
  const password = el('input', {
    name: 'password',
    type: 'password',
    required: true,
    minlength: fresh && 8,
    autocomplete: fresh ? 'new-password' : 'current-password',
  });
  if (mode !== 'recover') {
    return [
      field(t('sign-in-name'), name),
      field(t('sign-in-password'), password, fresh ? t('sign-in-first-password-help') : ''),
    ];
  }
  const code = el('input', { ...VERBATIM, name: 'recovery_code', autocomplete: 'one-time-code', dir: 'ltr' });
  return [
    field(t('sign-in-name'), name),
    field(t('sign-in-code'), code),
    field(t('sign-in-new-password'), password, t('sign-in-password-help')),
  ];
}

/** The host signs the visitor in and hands them back. An app has been asked for a token instead. */
function hostLink() {
  if (!config.signInUrl || native) return null;
  // A sign-in page seldom lets itself be framed.
  const attributes = { class: 'button primary', href: config.signInUrl, target: framed && '_top' };
  return el('a', attributes, config.localAccounts ? t('sign-in-through-host-instead') : t('sign-in-through-host'));
}

/** Why the player is here, if they did not choose to be. */
function reason() {
  const [why, linked] = [whySignedOut(), !!hostLink()];
  if (why === 'handoff_refused') return linked ? t('sign-in-link-failed') : t('sign-in-handoff-failed');
  if (why === 'session_ended')
    return linked || config.localAccounts ? t('sign-in-session-ended') : t('sign-in-session-ended-host-only');
  return null;
}

/** @param {string} usual @param {string | null} why */
function lead(usual, why) {
  const line = why ? notice(why) : el('p', { class: 'muted' }, usual);
  line.id = 'lead';
  return line;
}

/**
 * Draws the prompt in `parent`, which must be on the page, and focuses it.
 * @param {HTMLElement} parent
 * @param {() => unknown} onSignedIn
 */
export function showSignIn(parent, onSignedIn) {
  const screen = el('div', { class: 'stack sign-in' });
  fill(parent, screen);
  if (whySignedOut() === 'session_ended') noteSignedInHere();
  if (config.localAccounts) return showForm(screen, hasSignedInHere() ? 'login' : 'register', onSignedIn);
  const heading = el('h1', { tabindex: -1 }, t('sign-in-title-login'));
  const link = hostLink();
  const usual = hasSignedInHere() ? t('sign-in-lead-login') : t('sign-in-lead-register');
  fill(screen, heading, lead(link ? usual : t('sign-in-host-only'), reason()), link);
  heading.focus();
}

/**
 * @param {HTMLElement} screen
 * @param {Mode} mode
 * @param {() => unknown} onSignedIn
 */
function showForm(screen, mode, onSignedIn) {
  /** @param {Mode} other */
  const switchTo = (other) => button(t(`sign-in-link-${other}`), () => showForm(screen, other, onSignedIn), 'quiet');
  /** @param {Record<string, string>} values */
  async function submit(values) {
    const recovery = mode === 'recover' ? await withWords(import('./recovery.js')).catch(() => null) : null;
    const player = await enter(mode, values);
    onSignedIn();
    // One who has just spent a code wants the next at once.
    recovery?.offerCode(player);
  }
  const others = mode === 'login' ? [switchTo('register'), switchTo('recover')] : [switchTo('login')];
  fill(
    screen,
    el('h1', {}, t(`sign-in-title-${mode}`)),
    lead(t(`sign-in-lead-${mode}`), mode === 'login' ? reason() : null),
    mode !== 'recover' && hostLink(),
    form(t(`sign-in-action-${mode}`), fieldsFor(mode, screen.querySelector('input')?.value ?? ''), submit),
    el('div', { class: 'row' }, ...others),
  );
  screen.querySelector('input')?.focus();
}
