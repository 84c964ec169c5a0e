/** The review in words. Each sentence states one fact of the story, or of the board. */

import { placeOf as placeText } from '../board/labels.js';
import { factsOf, hardKindOf } from '../board/reasons.js';
import { HINT_COST_MS } from '../engine/score.js';
import { shortTime } from '../ui/time.js';
import { listed, t } from '../wording/words.js';
import { badgedReworks, keyTo } from './marks.jsx';
import { placeOf } from './story.js';

/** @import { BoardView } from '../device/types.js' */
/** @import { Review } from './story.js' */

/** @param {number} ms */
const timeOf = (ms) => shortTime(Math.floor(ms / 1000));

/** @param {Review} review */
function paceSentence({ size, story: { pause, is_smooth: isSmooth } }) {
  if (!pause) return t(isSmooth ? 'review-smooth' : 'review-steady');
  const time = timeOf(pause.to_ms - pause.from_ms);
  if (pause.tile === null) return t(`review-pause-${pause.ended_by}`, { time });
  if (!pause.from_ms) return t('review-pause-opening', { time });
  return t('review-pause-tile', { time, ...placeOf(size, pause.tile) });
}

/** @param {{review: Review, solved: BoardView}} props */
export function Summary({ review, solved }) {
  const { path, crux_step: crux, reworked, story } = review;
  const { at_crux: atCrux, hints_at_ms: hints } = story;
  return (
    <ul class="review-summary">
      {crux && (
        <li class="review-crux">
          {keyTo('crux')}
          <span>
            <span aria-hidden="true">{`${t('review-crux')} ${t(`hint-${hardKindOf(factsOf(solved, crux))}`)} `}</span>
            <span class="visually-hidden">{`${spokenCrux(solved, crux)} `}</span>
            {atCrux && <b>{t(`review-crux-${atCrux.outcome}`, { time: timeOf(atCrux.paused_ms) })}</b>}
          </span>
        </li>
      )}
      <li class={crux ? 'review-pace' : 'review-pace review-sentence'}>
        {story.pause && keyTo('paused')}
        {paceSentence(review)}
      </li>
      {hints.length > 0 && (
        <li>
          {keyTo('hinted')}
          {t('review-hints', { count: hints.length, time: timeOf(hints.length * HINT_COST_MS) })}
        </li>
      )}
      {badgedReworks(review).length > 0 && (
        <li>
          {keyTo('reworked')}
          {t('review-reworked', { tiles: reworked.length })}
        </li>
      )}
      <li>
        {keyTo('chain')}
        {t('review-chain', { steps: path.length })}
      </li>
    </ul>
  );
}

/** @param {BoardView} solved @param {import('../device/types.js').Hint} crux With places for the ring and the dots. */
function spokenCrux(solved, crux) {
  const reasons = factsOf(solved, crux).flatMap(({ why, side, tiles }) => {
    if (side) return why === 'dead_ends' ? t('hint-lamps') : [];
    return t(`hint-${why}-spoken`, { places: listed(tiles.map((tile) => placeText(solved, tile))) });
  });
  return [t('review-crux-step', placeOf(solved.size, crux.tile)), ...new Set(reasons)].join(' ');
}

/** What the marks show, for those who do not see them. @param {{review: Review}} props */
export function Steps({ review }) {
  const { size, path } = review;
  return (
    <div class="visually-hidden">
      <p>{t('review-steps')}</p>
      <ol>
        {path.map((tile) => (
          <li>{t('review-step', placeOf(size, tile))}</li>
        ))}
      </ol>
      {badgedReworks(review).map((tile) => (
        <p>{t('review-reworked-tile', placeOf(size, tile))}</p>
      ))}
    </div>
  );
}
