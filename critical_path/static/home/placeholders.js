/** What stands in for a screen: while it loads, when it cannot, and while nobody is signed in. */

import { artwork } from '../board/artwork.js';
import { showLoadFailure } from '../page/header.js';
import { button } from '../ui/controls.js';
import { el, fill } from '../ui/dom.js';
import { t } from '../wording/words.js';

export function loadingScreen() {
  return el(
    'div',
    { class: 'stack loading' },
    el('h1', { class: 'visually-hidden' }, t('common-loading')),
    ...[1, 2, 3].map(() => el('span', { class: 'skeleton' })),
  );
}

/** @param {boolean} lit @param {HTMLElement} words */
const beside = (lit, words) =>
  el('div', { class: 'illustrated' }, el('div', { class: 'illustration' }, artwork(lit)), words);

/** @param {Error & {code?: string}} error */
export function problemOf(error) {
  const known = ['offline', 'store_down'].find((code) => code === error.code) ?? (!navigator.onLine && 'offline');
  return known ? [t(`error-${known}`), t(`home-${known}-why`)] : [t('error-unexpected'), t('error-unexpected-why')];
}

/** @param {Error} error @param {() => unknown} tryAgain */
export function problemScreen(error, tryAgain) {
  const [title, why] = problemOf(error);
  const words = [
    el('h1', {}, title),
    el('p', { class: 'muted' }, why),
    button(t('common-try-again'), tryAgain, 'primary'),
  ];
  return beside(false, el('div', { class: 'stack' }, ...words));
}

/** @param {HTMLElement} parent @param {() => unknown} onSignedIn */
export function showSignedOut(parent, onSignedIn) {
  const prompt = el('div');
  fill(parent, beside(true, prompt));
  import('../accounts/sign-in.js').then(({ showSignIn }) => showSignIn(prompt, onSignedIn), showLoadFailure);
}
