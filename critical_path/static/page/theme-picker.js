/** The dialog behind the palette icon: the four themes, what unlocks each, and light or dark. */

import { saveTheme } from '../device/account.js';
import { track } from '../device/analytics.js';
import { session } from '../device/api.js';
import { config } from '../device/config.js';
import { onView } from '../device/driver.js';
import { hostScheme } from '../device/host.js';
import { ICONS, icon } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el, redrawer, svg } from '../ui/dom.js';
import { preferences } from '../ui/preferences.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { t } from '../wording/words.js';
import { applyLook } from './look.js';
import stylesheet from './theme-picker.css';

/** @typedef {import('../device/types.js').Me} Me */

const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3';

/** @param {string} theme */
function swatch(theme) {
  return svg(
    'svg',
    { class: 'swatch', 'data-theme': theme, viewBox: '0 0 64 44', 'aria-hidden': true },
    svg('path', { d: 'M0 31h20a9 9 0 009-9 9 9 0 019-9h10' }),
    svg('circle', { cx: 49, cy: 13, r: 6 }),
  );
}

/** The radio button stays, with its focus, while what is said of it changes. @param {string} theme @param {number} streak */
function themeChoice(theme, streak) {
  const radio = el('input', { type: 'radio', name: 'theme', value: theme });
  const [terms, mark] = [el('span', { class: 'muted small' }), el('div', { class: 'choice-mark' })];
  const [drawTerms, drawMark] = [terms, mark].map(redrawer);
  const words = el('span', {}, el('b', {}, t(`theme-name-${theme}`)), ' ', terms);
  return {
    radio,
    element: el('label', { class: 'choice' }, radio, swatch(theme), words, mark),
    /** @param {Me} me */
    update({ themes, full_product }) {
      const unlocked = themes.includes(theme);
      const [had, lacked] = [
        streak ? 'theme-earned' : 'theme-free',
        full_product ? 'theme-needs' : 'theme-unavailable',
      ];
      const text = t(unlocked ? had : lacked, { days: streak });
      radio.disabled = !unlocked;
      drawTerms(text, () => [text]);
      drawMark(unlocked, () => [icon(unlocked ? ICONS.check : LOCK)]);
    },
  };
}

function schemeChoices() {
  const choices = ['auto', 'light', 'dark'].map((value) => {
    const radio = el('input', { type: 'radio', name: 'scheme', value, checked: value === preferences.scheme });
    radio.addEventListener('change', () => applyLook({ scheme: value }));
    return el('label', { class: 'choice' }, radio, t(`theme-scheme-${value}`));
  });
  return el('div', { class: 'schemes', role: 'radiogroup', 'aria-label': t('theme-scheme') }, ...choices);
}

/** @type {((me: Me | null) => void) | undefined} Set while the picker is open. */
let follow;
onView(({ me }) => follow?.(me));

/** @param {Me} me */
export async function openThemePicker(me) {
  await loadStylesheet(stylesheet);
  const isSamePlayer = () => session.me?.player.id === me.player.id;
  if (follow || !isSamePlayer()) return;
  const choices = Object.entries(config.themeUnlocks).map(([theme, streak]) => themeChoice(theme, streak));
  const group = { class: 'themes', role: 'radiogroup', 'aria-label': t('common-theme') };
  const themes = el('div', group, ...choices.map(({ element }) => element));
  const problem = el('p', { class: 'error small', role: 'alert' });
  let saved = preferences.theme;
  let unsaved = 0;

  /** @param {string} theme */
  function check(theme) {
    for (const { radio } of choices) radio.checked = radio.value === theme;
  }

  /** @param {string} theme */
  async function save(theme) {
    const from = saved;
    try {
      if (!isSamePlayer()) return;
      await saveTheme(theme);
      if (theme !== from && isSamePlayer()) track('theme_changed', { from_theme: from, to_theme: theme });
      saved = theme;
    } catch {
      if (theme !== preferences.theme || !isSamePlayer()) return;
      applyLook({ theme: saved });
      check(saved);
      problem.textContent = t('theme-not-saved');
    } finally {
      unsaved--;
    }
  }

  // One save at a time: arrow keys run through the themes, and the last one chosen must be the last one saved.
  let saving = Promise.resolve();
  themes.addEventListener('change', (event) => {
    const theme = /** @type {HTMLInputElement} */ (event.target).value;
    problem.textContent = '';
    applyLook({ theme });
    unsaved++;
    saving = saving.then(() => save(theme));
  });
  for (const choice of choices) choice.update(me);
  check(saved);
  const body = el('div', { class: 'stack' }, el('div', {}, themes, problem), !hostScheme && schemeChoices());
  const focus = choices.find(({ radio }) => radio.checked)?.radio;
  const dialog = openDialog({ title: t('common-theme'), body, focus, onClose: () => (follow = undefined) });
  follow = (news) => {
    if (news?.player.id !== me.player.id) return dialog.close();
    for (const choice of choices) choice.update(news);
    if (!unsaved) check((saved = news.theme));
  };
}
