/** The small pieces that the screens and the game in play both show. */

import { ICONS, chip, notice } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { longDay } from '../ui/time.js';
import { fromCatalog, t, words } from '../wording/words.js';

/** @import { View } from '../device/types.js' */

/** @param {View} view */
export const titleOf = ({ puzzle, title }) => fromCatalog('title', puzzle, title);

/** @param {View} view The day, or in practice the puzzle's title. */
export function caption(view) {
  const { puzzle, day } = view;
  if (puzzle) return titleOf(view) ?? t('screen-practice');
  return day ? longDay(day) : '';
}

/** @param {View} view The server names only today's. */
export const characterOf = ({ me, day, puzzle }) => (!puzzle && day === me?.day && me.character) || null;

/** @param {View} view */
export function characterCard(view) {
  const key = `character-${characterOf(view)}`;
  return words.has(key) && el('p', { class: 'character' }, el('b', {}, t(key)), ' ', t(`${key}-line`));
}

/** @param {View} view The streak, which is never shown as 0, and the total XP. */
export function progressChips({ me, puzzle }) {
  if (!me || puzzle) return [];
  return [
    me.streak > 0 && chip(ICONS.flame, t('common-streak', { days: me.streak })),
    !!me.xp && chip(ICONS.bolt, t('common-xp', { total: me.xp })),
  ];
}

/** @param {View} view */
export function correction({ save }) {
  return (save === 'duplicate' || save === 'rejected' || save === 'too_late') && notice(t(`save-${save}`));
}
