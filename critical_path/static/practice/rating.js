/** The optional one-tap rating of how hard a practice puzzle was. */

import { api } from '../device/api.js';
import { receiptsOf } from '../device/receipts.js';
import { el, setAttribute } from '../ui/dom.js';
import { t } from '../wording/words.js';

const RATINGS = [1, 2, 3, 4, 5];

/** @param {string} player @param {string} puzzleId @param {number} rating */
async function save(player, puzzleId, rating) {
  // The server takes a rating only for a win that it has, and this one may be a moment old.
  await receiptsOf(player).deliver();
  await api('PUT', `/api/practice/${encodeURIComponent(puzzleId)}/rating`, { rating }, { player, keepalive: true });
}

/** @param {string} player @param {string} puzzleId */
export function ratingControl(player, puzzleId) {
  const status = el('span', { role: 'status' });
  const choices = RATINGS.map((rating) => {
    const attributes = {
      type: 'button',
      class: 'button',
      'aria-label': t('practice-rating', { rating }),
      'aria-pressed': 'false',
    };
    return el('button', { ...attributes, onclick: () => choose(rating) }, String(rating));
  });
  /** @param {number} rating */
  const show = (rating) =>
    choices.forEach((choice, place) => setAttribute(choice, 'aria-pressed', RATINGS[place] === rating));
  let saved = 0;
  let chosen = 0;
  // One at a time, so that the last one tapped is the last one saved.
  let saving = Promise.resolve();

  /** @param {number} rating */
  function choose(rating) {
    chosen = rating;
    show(chosen);
    status.textContent = '';
    saving = saving.then(async () => {
      const taken = await save(player, puzzleId, rating).then(
        () => true,
        () => false,
      );
      if (taken) saved = rating;
      if (rating !== chosen) return;
      show(saved);
      status.textContent = taken ? t('practice-rated') : t('practice-not-rated');
    });
  }

  const [easy, hard] = [t('practice-easy'), t('practice-hard')].map((word) =>
    el('span', { 'aria-hidden': true }, word),
  );
  return el(
    'fieldset',
    { class: 'rating' },
    el('legend', { class: 'small' }, t('practice-rate')),
    el('div', {}, ...choices),
    el('p', { class: 'muted small' }, easy, status, hard),
  );
}
