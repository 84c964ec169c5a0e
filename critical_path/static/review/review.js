/** "Your critical path": a dialog that fetches the review of a solved day, and waits calmly until there is one. */

import { ApiError, api, session } from '../device/api.js';
import { notice } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el, fill, redrawer } from '../ui/dom.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { t } from '../wording/words.js';
import stylesheet from './review.css';
import { scene } from './scene.js';

const RETRY_MS = { first: 1000, longest: 15000 };
let isOpen = false;

/** @param {ApiError} error @param {string} day */
function whyNotYet(error, day) {
  if (error.code !== 'no_review') return t('review-offline');
  return day === session.me?.day ? t('review-unsaved') : t('review-closed');
}

/** @param {{day: string}} solve A daily one. */
export async function openReview({ day }) {
  if (isOpen) return;
  isOpen = true;
  await loadStylesheet(stylesheet);
  const status = el('div', { role: 'status' });
  const say = redrawer(status);
  const body = el('div', {}, el('div', { class: 'review-waiting' }, status));
  const closing = new AbortController();
  const { signal } = closing;
  let [retry, waitMs] = [0, RETRY_MS.first];
  signal.addEventListener('abort', () => clearTimeout(retry));

  async function load() {
    clearTimeout(retry);
    let review;
    try {
      review = await api('GET', `/api/me/review?day=${day}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const why = whyNotYet(error, day);
      say(why, () => [notice(why)]);
      if (!signal.aborted) retry = setTimeout(load, waitMs);
      waitMs = Math.min(2 * waitMs, RETRY_MS.longest);
      return;
    }
    if (signal.aborted || !status.isConnected) return;
    const { element, stop } = scene(review);
    signal.addEventListener('abort', stop);
    fill(body, element);
  }

  function onClose() {
    isOpen = false;
    closing.abort();
  }

  openDialog({ title: t('result-review'), body, className: 'review', onClose });
  addEventListener('online', () => status.isConnected && load(), { signal });
  await load();
}
