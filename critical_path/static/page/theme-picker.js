/** The dialog behind the palette icon: the four themes, what unlocks each, and light or dark. */

import { saveTheme } from '../device/account.js';
import { track } from '../device/analytics.js';
import { config } from '../device/config.js';
import { hostScheme } from '../device/host.js';
import { ICONS, icon } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el, svg } from '../ui/dom.js';
import { preferences } from '../ui/preferences.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { THEMES } from '../wording/themes.js';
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

/**
 * @param {string} theme
 * @param {number} streak
 * @param {Me} me
 */
function themeChoice(theme, streak, me) {
  const unlocked = me.themes.includes(theme);
  const checked = theme === preferences.theme;
  const terms = unlocked || me.full_product ? THEMES.terms(streak, unlocked) : THEMES.unavailable;
  return el(
    'label',
    { class: 'choice' },
    el('input', { type: 'radio', name: 'theme', value: theme, checked, disabled: !unlocked }),
    swatch(theme),
    el('span', {}, el('b', {}, THEMES.names[theme]), ' ', el('span', { class: 'muted small' }, terms)),
    icon(unlocked ? ICONS.check : LOCK),
  );
}

function schemeChoices() {
  const choices = Object.entries(THEMES.schemes).map(([value, name]) => {
    const radio = el('input', { type: 'radio', name: 'scheme', value, checked: value === preferences.scheme });
    radio.addEventListener('change', () => applyLook({ scheme: value }));
    return el('label', { class: 'choice' }, radio, name);
  });
  return el('div', { class: 'schemes', role: 'radiogroup', 'aria-label': THEMES.scheme }, ...choices);
}

/** @param {Me} me */
export async function openThemePicker(me) {
  await loadStylesheet(stylesheet);
  const choices = Object.entries(config.themeUnlocks).map(([theme, streak]) => themeChoice(theme, streak, me));
  const themes = el('div', { class: 'themes', role: 'radiogroup', 'aria-label': THEMES.title }, ...choices);
  const problem = el('p', { class: 'error small', role: 'alert' });
  /** @param {string} theme */
  const radio = (theme) => /** @type {HTMLInputElement} */ (themes.querySelector(`[value="${theme}"]`));
  let saved = preferences.theme;

  /** @param {string} theme */
  async function save(theme) {
    try {
      await saveTheme(theme);
      if (theme !== saved) track('theme_changed', { from_theme: saved, to_theme: theme });
      saved = theme;
    } catch {
      if (theme !== preferences.theme) return;
      applyLook({ theme: saved });
      radio(saved).checked = true;
      problem.textContent = THEMES.notSaved;
    }
  }

  // One save at a time: arrow keys run through the themes, and the last one chosen must be the last one saved.
  let saving = Promise.resolve();
  themes.addEventListener('change', (event) => {
    const theme = /** @type {HTMLInputElement} */ (event.target).value;
    problem.textContent = '';
    applyLook({ theme });
    saving = saving.then(() => save(theme));
  });
  const body = el('div', { class: 'stack' }, el('div', {}, themes, problem), !hostScheme && schemeChoices());
  openDialog({ title: THEMES.title, body, focus: radio(saved) });
}
