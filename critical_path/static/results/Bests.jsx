/** The player's best time on each character that they have solved. */

import { clockTime, monthDay } from '../ui/time.js';
import { t } from '../wording/words.js';

/** @typedef {{character: string, day: string, elapsed_ms: number}} Best */

/** @param {{bests: Best[]}} props */
export function Bests({ bests }) {
  return (
    <section class="bests">
      <h2>{t('stats-bests')}</h2>
      <dl>
        {bests.map(({ character, day, elapsed_ms }) => (
          <div class="card" key={character}>
            <dt>{t(`character-${character}`)}</dt>
            <dd class="best-time">{clockTime(elapsed_ms)}</dd>
            <dd class="muted">{monthDay(day, { month: 'short', year: 'numeric' })}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
