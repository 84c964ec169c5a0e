/** "Your critical path": a dialog that fetches the review of a solved day, and waits calmly until there is one. */

import { useEffect, useState } from 'preact/hooks';

import { ApiError, api } from '../device/api.js';
import { Notice } from '../ui/controls.jsx';
import { Dialog } from '../ui/Dialog.jsx';
import { t } from '../wording/words.js';
import { Scene } from './Scene.jsx';

export { default as stylesheet } from './review.css';

/** @import { Review } from './story.js' */

const RETRY_MS = { first: 1000, longest: 15000 };

/** Asks until the review comes: less and less often, and at once when the network returns. @param {string} day */
function useReview(day) {
  const [answer, setAnswer] = useState(
    /** @type {{review?: Review, error?: ApiError, failures: number}} */ ({ failures: 0 }),
  );
  useEffect(() => {
    const { review, failures } = answer;
    if (review) return;
    const waiting = new AbortController();
    const { signal } = waiting;
    async function load() {
      try {
        const review = await api('GET', `/api/me/review?day=${day}`);
        if (!signal.aborted) setAnswer({ review, failures });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!signal.aborted) setAnswer({ error, failures: failures + 1 });
      }
    }
    const timer = setTimeout(load, failures && Math.min(RETRY_MS.first * 2 ** (failures - 1), RETRY_MS.longest));
    addEventListener('online', load, { signal });
    return () => {
      waiting.abort();
      clearTimeout(timer);
    };
  }, [answer]);
  return answer;
}

/** @param {{day: string, isToday: boolean, onClose: () => void}} props */
export function ReviewDialog({ day, isToday, onClose }) {
  const { review, error } = useReview(day);
  const whyNone = isToday ? 'review-unsaved' : 'review-closed';
  return (
    <Dialog title={t('result-review')} class="review" onClose={onClose}>
      {review ? (
        <Scene review={review} />
      ) : (
        <div class={error ? 'review-waiting' : 'review-waiting loading'}>
          <div role="status">
            {error && <Notice>{t(error.code === 'no_review' ? whyNone : 'review-offline')}</Notice>}
          </div>
        </div>
      )}
    </Dialog>
  );
}
