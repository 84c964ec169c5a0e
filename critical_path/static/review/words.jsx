/** The review in words: the sentence on the player's own log, the key to the marks, and every step. */

import { shortTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { keyTo } from './marks.jsx';
import { placeOf } from './story.js';

/** @import { Pause, Review } from './story.js' */

/** @param {Review} review @param {Pause | null} pause */
function sentence({ size, path }, pause) {
  if (!pause) return t('review-pause-none');
  const time = shortTime(Math.floor((pause.to - pause.from) / 1000));
  return t(`review-pause-${pause.kind}`, { time, step: path.indexOf(pause.tile) + 1, ...placeOf(size, pause.tile) });
}

/** @param {{review: Review, pause: Pause | null}} props */
export function Summary({ review, pause }) {
  const { path, crux, reworked } = review;
  return (
    <ul class="review-summary">
      <li class="review-sentence">
        {pause && keyTo('paused')}
        {sentence(review, pause)}
      </li>
      <li>
        {keyTo('chain')}
        {t('review-chain', { steps: path.length })}
      </li>
      <li>
        {keyTo('crux')}
        {t('review-crux', { step: path.indexOf(crux) + 1 })}
      </li>
      {reworked.length > 0 && (
        <li>
          {keyTo('reworked')}
          {t('review-reworked', { tiles: reworked.length })}
        </li>
      )}
    </ul>
  );
}

/** All that the picture shows, for those who do not see it. @param {{review: Review}} props */
export function Steps({ review: { size, path, crux, reworked } }) {
  return (
    <div class="visually-hidden">
      <p>{t('review-steps')}</p>
      <ol>
        {path.map((tile) => (
          <li>{t(tile === crux ? 'review-crux-step' : 'review-step', placeOf(size, tile))}</li>
        ))}
      </ol>
      {reworked.map((tile) => (
        <p>{t('review-reworked-tile', placeOf(size, tile))}</p>
      ))}
    </div>
  );
}
