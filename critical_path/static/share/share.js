/** The Share button: the native sheet with the card and the link, else the clipboard, and always text to copy by hand. */

import { track } from '../device/analytics.js';
import { address, config } from '../device/config.js';
import { native, shareThroughApp } from '../device/host.js';
import { button, icon } from '../ui/controls.js';
import { el, fill } from '../ui/dom.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { monthDay, clockTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { drawCard } from './card.js';
import stylesheet from './share.css';

/** @import { Result } from '../device/types.js' */

const SHARE_ICON = 'M12 15V4M8 7.5l4-4 4 4M8 11H5.5v9h13v-9H16';
const LINK = new URL(address('/play'), location.href);

/** @param {Result} result */
const percentileOf = ({ comparison }) => (comparison?.kind === 'ranked' ? comparison.percentile : null);

/**
 * A player's pace is private. It is given only while few have played, so the card says "one of the first" instead.
 * @param {Result} result
 * @returns {import('./card.js').Card}
 */
function cardOf(result) {
  const percentile = percentileOf(result);
  return {
    name: config.name,
    date: monthDay(result.day ?? ''),
    time: clockTime(result.elapsed_ms ?? 0),
    stars: result.stars ?? 0,
    rank: percentile === null ? result.comparison && t('share-first') : t('share-ranked', { percentile }),
    address: LINK.host + LINK.pathname,
  };
}

/** @param {File} picture @returns {Promise<string | null>} */
function dataUrl(picture) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsDataURL(picture);
  });
}

/**
 * @param {string} text
 * @param {File | null} picture
 * @returns {Promise<'shared' | 'cancelled' | 'copied' | 'not_copied'>}
 */
async function send(text, picture) {
  if (native) {
    shareThroughApp({ text, url: LINK.href, image: picture && (await dataUrl(picture)) });
    return 'shared';
  }
  const files = picture && navigator.canShare?.({ files: [picture] }) ? { files: [picture] } : {};
  try {
    await navigator.share({ text, url: LINK.href, ...files });
    return 'shared';
  } catch (/** @type {any} */ error) {
    // Someone who closed the sheet did not ask for their clipboard to be overwritten.
    if (error?.name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(LINK.href);
    return 'copied';
  } catch {
    return 'not_copied';
  }
}

/** @param {File} picture */
function saveLink(picture) {
  const href = URL.createObjectURL(picture);
  return el('a', { href, download: picture.name }, el('img', { src: href, alt: '' }), t('share-save'));
}

/** @param {Result} result A daily one that has a time. */
export function shareButton(result) {
  const card = cardOf(result);
  const { name, date, time, rank } = card;
  const message = rank
    ? t('share-ranked-message', { name, date, time, rank })
    : t('share-message', { name, date, time });
  // Drawn now, not on the tap: Safari opens the sheet only straight after one.
  const drawing = drawCard(card, config.logo).then(
    (png) => png && new File([png], `${result.day}.png`, { type: png.type }),
    () => null,
  );
  const text = el('textarea', { readonly: true, 'aria-label': t('share-text') }, `${message} ${LINK}`);
  const byHand = el('div', { class: 'share-by-hand', hidden: true });
  const status = el('p', { class: 'small', role: 'status' });
  let busy = false;

  async function share() {
    if (busy) return;
    busy = true;
    track('share_tapped', { percentile: percentileOf(result) });
    status.textContent = '';
    const picture = await drawing;
    const outcome = await send(message, picture);
    busy = false;
    byHand.hidden = outcome === 'shared';
    if (byHand.hidden) return;
    if (!byHand.firstChild) fill(byHand, text, picture && saveLink(picture));
    status.textContent = outcome === 'copied' ? t('share-copied') : t('share-copy-by-hand');
    byHand.scrollIntoView({ block: 'nearest' });
    if (outcome === 'not_copied') text.focus();
  }

  text.addEventListener('focus', () => text.select());
  const control = button(t('share-share'), share, 'primary');
  control.prepend(icon(SHARE_ICON));
  const element = el('div', { class: 'stack share' }, control, status, byHand);
  loadStylesheet(stylesheet);
  return element;
}
