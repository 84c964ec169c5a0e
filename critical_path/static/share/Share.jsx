/** The Share button: the native sheet with the card and the link, else the clipboard, and always text to copy by hand. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

import { track } from '../device/analytics.js';
import { address, config } from '../device/config.js';
import { native, shareThroughApp } from '../device/host.js';
import { fetchSolve } from '../device/solves.js';
import { tally } from '../engine/score.js';
import { useAction } from '../ui/action.js';
import { Button, Icon } from '../ui/controls.jsx';
import { monthDay, clockTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { drawCard } from './card.js';
import { marksOf } from './marks.js';

/** @import { Result, View } from '../device/types.js' */

const SHARE_ICON = 'M12 15V4M8 7.5l4-4 4 4M8 11H5.5v9h13v-9H16';
const LINK = new URL(config.shareUrl || address('/play'), location.href);

/** @param {Result} result */
const percentileOf = ({ comparison }) => (comparison?.kind === 'ranked' ? comparison.percentile : null);

/**
 * A player's pace is private. It is given only while few have played, so the card says "one of the first" instead.
 * @param {Result} result @param {boolean} isToday
 * @returns {import('./card.js').Card}
 */
function cardOf(result, isToday) {
  const then = isToday ? '' : '-then';
  const percentile = percentileOf(result);
  return {
    name: config.name,
    date: monthDay(result.day ?? ''),
    time: clockTime(result.elapsed_ms ?? 0),
    stars: result.stars ?? 0,
    rank: percentile === null ? result.comparison && t(`share-first${then}`) : t(`share-ranked${then}`, { percentile }),
    address: LINK.protocol.startsWith('http') ? LINK.host + LINK.pathname : '',
  };
}

/**
 * The marks of the solve that counts, which may be another device's. They are left out if its log cannot be had.
 * @param {View} view @param {Result} result
 */
async function marksFor({ events, me }, { day, elapsed_ms: elapsed }) {
  if (events && tally(events).counts.elapsed_ms === elapsed) return marksOf(events);
  const solve = await fetchSolve(me?.player.id ?? '', day ?? '').catch(() => null);
  return solve ? marksOf(solve.events) : '';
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
    await navigator.clipboard.writeText(`${text}\n${LINK}`);
    return 'copied';
  } catch {
    return 'not_copied';
  }
}

/** @param {{picture: File}} props */
function SaveLink({ picture }) {
  const href = useMemo(() => URL.createObjectURL(picture), [picture]);
  useEffect(() => () => URL.revokeObjectURL(href), [href]);
  return (
    <a href={href} download={picture.name}>
      <img src={href} alt="" />
      {t('share-save')}
    </a>
  );
}

/** @param {{view: View, result: Result}} props A daily result that has a time. */
export function Share({ view, result }) {
  const card = cardOf(result, result.day === view.me?.day);
  const { name, date, time, stars, rank } = card;
  const message = rank
    ? t('share-ranked-message', { name, date, time, rank })
    : t('share-message', { name, date, time });
  const marks = useMemo(() => marksFor(view, result), [result.day, result.elapsed_ms, view.me?.stale]);
  // The marks and the card are made ahead of the tap, because Safari opens the sheet only straight after one.
  const drawing = useMemo(
    () =>
      drawCard(card, config.logo).then(
        (png) => png && new File([png], `${result.day}.png`, { type: png.type }),
        () => null,
      ),
    [JSON.stringify(card)],
  );
  const [picture, setPicture] = useState(/** @type {File | null} */ (null));
  useLayoutEffect(() => {
    let isCurrent = true;
    drawing.then((drawn) => isCurrent && setPicture(drawn));
    return () => void (isCurrent = false);
  }, [drawing]);

  const { run, busy } = useAction();
  const [sent, setSent] = useState({ outcome: 'shared', words: '' });
  async function share() {
    track('share_tapped', { percentile: percentileOf(result) });
    const words = `${message}\n${'★'.repeat(stars).padEnd(3, '☆')} ${await marks}`.trimEnd();
    setSent({ outcome: await send(words, await drawing), words });
  }
  const isByHand = sent.outcome !== 'shared';
  const text = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useLayoutEffect(() => {
    text.current?.parentElement?.scrollIntoView({ block: 'nearest' });
    if (sent.outcome === 'not_copied') text.current?.focus();
  }, [sent]);

  return (
    <div class={isByHand ? 'stack share expanded' : 'stack share'}>
      <Button kind="primary" onClick={() => run(share)}>
        <Icon path={SHARE_ICON} />
        {t('share-share')}
      </Button>
      <p class="small" role="status">
        {isByHand && !busy && t(sent.outcome === 'copied' ? 'share-copied' : 'share-copy-by-hand')}
      </p>
      {isByHand && (
        <div class="share-by-hand">
          <textarea ref={text} readOnly aria-label={t('share-text')} onFocus={(event) => event.currentTarget.select()}>
            {`${sent.words}\n${LINK}`}
          </textarea>
          {picture && <SaveLink picture={picture} />}
        </div>
      )}
    </div>
  );
}
