/** The player's level and total XP, with a pipe that fills toward the next level's lamp. */

import { levelOf, xpForLevel } from '../engine/progress.js';
import { t } from '../wording/words.js';

/** @param {{xp: number, before?: number}} props `before` is the XP before a win that has just been made. */
export function Level({ xp, before = xp }) {
  const level = levelOf(xp);
  const [begins, ends] = [xpForLevel(level), xpForLevel(level + 1)];
  const filled = (/** @type {number} */ amount) => `${(100 * Math.max(0, amount - begins)) / (ends - begins)}%`;
  const isNew = before < begins;
  const ahead = t('level-ahead', { xp: ends - xp, level: level + 1 });
  return (
    <div class={isNew ? 'xp-level new-level' : 'xp-level'}>
      <b>{t(isNew ? 'level-reached' : 'common-level', { level })}</b>
      <span class="level-pipe" role="img" aria-label={ahead} title={ahead}>
        <i style={{ '--cp-was': filled(before), width: filled(xp) }} />
      </span>
      <span>{t('common-xp', { total: xp })}</span>
    </div>
  );
}
