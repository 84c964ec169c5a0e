/** The review in words: the sentence on the player's own log, the key to the marks, and every step. */

import { el } from '../ui/dom.js';
import { shortTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { keyTo } from './marks.js';
import { placeOf } from './story.js';

/** @import { Pause, Review } from './story.js' */

/** @param {Review} review @param {Pause | null} pause */
function sentence({ size, path }, pause) {
  if (!pause) return t('review-pause-none');
  const time = shortTime(Math.floor((pause.to - pause.from) / 1000));
  return t(`review-pause-${pause.kind}`, { time, step: path.indexOf(pause.tile) + 1, ...placeOf(size, pause.tile) });
}

/** @param {Review} review @param {Pause | null} pause */
export function summary(review, pause) {
  const { path, crux, reworked } = review;
  return el(
    'ul',
    { class: 'review-summary' },
    el('li', { class: 'review-sentence' }, pause && keyTo('paused'), sentence(review, pause)),
    el('li', {}, keyTo('chain'), t('review-chain', { steps: path.length })),
    el('li', {}, keyTo('crux'), t('review-crux', { step: path.indexOf(crux) + 1 })),
    reworked.length > 0 && el('li', {}, keyTo('reworked'), t('review-reworked', { tiles: reworked.length })),
  );
}

/** @param {Review} review All that the picture shows, for those who do not see it. */
export function steps({ size, path, crux, reworked }) {
  const step = (/** @type {number} */ tile) =>
    t(tile === crux ? 'review-crux-step' : 'review-step', placeOf(size, tile));
  return el(
    'div',
    { class: 'visually-hidden' },
    el('p', {}, t('review-steps')),
    el('ol', {}, ...path.map((tile) => el('li', {}, step(tile)))),
    ...reworked.map((tile) => el('p', {}, t('review-reworked-tile', placeOf(size, tile)))),
  );
}
