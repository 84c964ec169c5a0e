/** The optional one-tap rating of how hard a practice puzzle was. */

import { useRef, useState } from 'preact/hooks';

import { api } from '../device/api.js';
import { receiptsOf } from '../device/receipts.js';
import { Button } from '../ui/controls.jsx';
import { t } from '../wording/words.js';

const RATINGS = [1, 2, 3, 4, 5];

/** @param {string} player @param {string} puzzleId @param {number} rating */
async function save(player, puzzleId, rating) {
  // The server takes a rating only for a win that it has, and this one may be a moment old.
  await receiptsOf(player).deliver();
  await api('PUT', `/api/practice/${encodeURIComponent(puzzleId)}/rating`, { rating }, { player, keepalive: true });
}

/** @typedef {{player: string, puzzle: string, rating: number, onRated: (rating: number) => void}} Props */

/** @param {Props} props `rating` is the one that has been saved, or 0. */
export function Rating({ player, puzzle, rating, onRated }) {
  const [choice, setChoice] = useState(/** @type {{value: number, outcome?: string} | null} */ (null));
  const saving = useRef(Promise.resolve());

  /** @param {number} value */
  function choose(value) {
    const chosen = { value };
    const report = (/** @type {string} */ outcome) =>
      setChoice((latest) => (latest === chosen ? { value, outcome } : latest));
    setChoice(chosen);
    // One at a time, so that the last one tapped is the last one saved.
    saving.current = saving.current
      .then(() => save(player, puzzle, value))
      .then(
        () => {
          onRated(value);
          report('practice-rated');
        },
        () => report('practice-not-rated'),
      );
  }

  const shown = choice && !choice.outcome ? choice.value : rating;
  return (
    <fieldset class="rating">
      <legend class="small">{t('practice-rate')}</legend>
      <div>
        {RATINGS.map((value) => (
          <Button
            aria-label={t('practice-rating', { rating: value })}
            aria-pressed={value === shown}
            onClick={() => choose(value)}
          >
            {value}
          </Button>
        ))}
      </div>
      <p class="muted small">
        <span aria-hidden="true">{t('practice-easy')}</span>
        <span role="status">{choice?.outcome && t(choice.outcome)}</span>
        <span aria-hidden="true">{t('practice-hard')}</span>
      </p>
    </fieldset>
  );
}
