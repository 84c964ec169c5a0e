/** The header of every page, and what it brings with it: the theme, its picker and the gamepad. */

import { config } from '../device/config.js';
import { withWords } from '../device/words.js';
import { ICONS, iconButton, notice } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el } from '../ui/dom.js';
import { t } from '../wording/words.js';
import { followLanguage } from './language.js';
import { applyLook, followLook } from './look.js';

/** @typedef {import('../device/types.js').Me} Me */

/** Says that a part of the page which loads on demand did not arrive. */
export function showLoadFailure() {
  openDialog({ title: t('common-not-loaded'), body: notice(t('common-not-loaded-why')) });
}

function watchForGamepad() {
  const load = () => import('../ui/gamepad.js').then((module) => module.followGamepads());
  addEventListener('gamepadconnected', load, { once: true });
}

/**
 * Builds the header; call it once a page. Call `setPlayer` whenever the player is loaded, or is found signed out.
 * @param {{before?: HTMLElement, actions?: HTMLElement[]}} [parts] What stands before the name, and after it.
 */
export function pageHeader({ before, actions = [] } = {}) {
  /** @type {Me | null} */
  let player = null;
  /** @type {string | undefined} */
  let accountTheme;
  const palette = iconButton(ICONS.palette, t('common-theme'), () =>
    withWords(import('./theme-picker.js')).then((picker) => player && picker.openThemePicker(player), showLoadFailure),
  );
  palette.hidden = true;
  const brand = el('div', { class: 'brand' }, el('img', { src: config.logo, alt: '' }), el('span', {}, config.name));
  followLook();
  watchForGamepad();
  return {
    element: el('header', { class: 'bar' }, before, brand, ...actions, palette),
    /** @param {Me | null} me */
    setPlayer(me) {
      player = me;
      followLanguage(me);
      palette.hidden = !me;
      // A copy of the player from before a choice in the picker must not undo that choice.
      const theme = me?.theme ?? 'default';
      if (theme !== accountTheme) applyLook({ theme });
      accountTheme = theme;
    },
  };
}
