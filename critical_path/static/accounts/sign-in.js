/** The sign-in prompt: make an account, sign in, or get back in with a recovery code. */

import { whySignedOut } from '../device/account.js';
import { config } from '../device/config.js';
import { framed, native } from '../device/host.js';
import { button, notice } from '../ui/controls.js';
import { el, fill } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { SIGN_IN } from '../wording/accounts.js';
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
    return [field(SIGN_IN.name, name), field(SIGN_IN.password, password, fresh ? SIGN_IN.firstPasswordHelp : '')];
  }
  const code = el('input', { ...VERBATIM, name: 'recovery_code', autocomplete: 'one-time-code', dir: 'ltr' });
  return [
    field(SIGN_IN.name, name),
    field(SIGN_IN.code, code),
    field(SIGN_IN.newPassword, password, SIGN_IN.passwordHelp),
  ];
}

/** The host signs the visitor in and hands them back. An app has been asked for a token instead. */
function hostLink() {
  if (!config.signInUrl || native) return null;
  // A sign-in page seldom lets itself be framed.
  const attributes = { class: 'button primary', href: config.signInUrl, target: framed && '_top' };
  return el('a', attributes, config.localAccounts ? SIGN_IN.throughHostInstead : SIGN_IN.throughHost);
}

/** Why the player is here, if they did not choose to be. */
function reason() {
  const [why, linked] = [whySignedOut(), !!hostLink()];
  if (why === 'handoff_refused') return linked ? SIGN_IN.linkFailed : SIGN_IN.handoffFailed;
  if (why === 'session_ended')
    return linked || config.localAccounts ? SIGN_IN.sessionEnded : SIGN_IN.sessionEndedHostOnly;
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
  const heading = el('h1', { tabindex: -1 }, SIGN_IN.titles.login);
  const link = hostLink();
  const usual = hasSignedInHere() ? SIGN_IN.leads.login : SIGN_IN.leads.register;
  fill(screen, heading, lead(link ? usual : SIGN_IN.hostOnly, reason()), link);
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
    const recovery = mode === 'recover' ? await import('./recovery.js').catch(() => null) : null;
    const player = await enter(mode, values);
    onSignedIn();
    // One who has just spent a code wants the next at once.
    recovery?.offerCode(player);
  }
  const others = mode === 'login' ? [switchTo('register'), switchTo('recover')] : [switchTo('login')];
  fill(
    screen,
    el('h1', {}, SIGN_IN.titles[mode]),
    lead(SIGN_IN.leads[mode], mode === 'login' ? reason() : null),
    mode !== 'recover' && hostLink(),
    form(SIGN_IN.actions[mode], fieldsFor(mode, screen.querySelector('input')?.value ?? ''), submit),
    el('div', { class: 'row' }, ...others),
  );
  screen.querySelector('input')?.focus();
}
