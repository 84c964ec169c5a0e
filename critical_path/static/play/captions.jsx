/** The small pieces that the screens and the game in play both show. */

import { Chip, ICONS, Notice } from '../ui/controls.jsx';
import { longDay } from '../ui/time.js';
import { fromCatalog, t, words } from '../wording/words.js';

/** @import { View } from '../device/types.js' */

/** @param {View} view */
export const titleOf = ({ puzzle, title }) => fromCatalog('title', puzzle, title);

/** @param {View} view The day, or in practice the puzzle's title. */
export function captionOf(view) {
  const { puzzle, day } = view;
  if (puzzle) return titleOf(view) ?? t('screen-practice');
  return day ? words.once(['long day', day], () => longDay(day)) : '';
}

/** The server names only today's, and may name one that this client does not know. @param {View} view */
export function characterOf({ me, day, puzzle }) {
  return !puzzle && day === me?.day && words.has(`character-${me.character}`) ? me.character : null;
}

/** @param {{view: View}} props */
export function Character({ view }) {
  const character = characterOf(view);
  if (!character) return null;
  return (
    <p class="character">
      <b>{t(`character-${character}`)}</b> {t(`character-${character}-line`)}
    </p>
  );
}

/** A streak of 0 is never shown. @param {{days: number | null}} props */
export const Streak = ({ days }) => (days ? <Chip icon={ICONS.flame}>{t('common-streak', { days })}</Chip> : null);

/** The streak and the total XP. @param {{view: View}} props */
export function Progress({ view: { me, puzzle } }) {
  return (
    <div class="row">
      {me && !puzzle && <Streak days={me.streak} />}
      {!!me?.xp && !puzzle && <Chip icon={ICONS.bolt}>{t('common-xp', { total: me.xp })}</Chip>}
    </div>
  );
}

/** Says why a provisional win did not count. @param {{save: View['save']}} props */
export function Correction({ save }) {
  return save === 'duplicate' || save === 'rejected' || save === 'too_late' ? (
    <Notice>{t(`save-${save}`)}</Notice>
  ) : null;
}

/** @param {{above?: string, title: string, text?: string, children?: import('preact').ComponentChildren}} props */
export function Headline({ above, title, text, children }) {
  return (
    <div class="headline">
      {above && <p class="eyebrow">{above}</p>}
      <h1 tabIndex={-1}>{title}</h1>
      {text && (
        <p class="muted" id="lead">
          {text}
        </p>
      )}
      {children}
    </div>
  );
}
