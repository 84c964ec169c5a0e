/** A finished board's summary: in the result dialog just after the win, and otherwise beside the board. */

import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

import { PlayingAs } from '../settings/PlayingAs.jsx';
import { announce } from '../ui/announce.js';
import { Dialog } from '../ui/Dialog.jsx';
import { focusOn, reducedMotion } from '../ui/dom.js';
import { spokenTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { Headline, captionOf, titleOf } from './captions.jsx';
import { UnfinishedDay } from './other-days.jsx';
import { ScreenButtons } from './host-screens.jsx';
import { Summary } from './Summary.jsx';

/** @import { GameControls, View } from '../device/types.js' */

/** A live region is heard only once it has been in the dialog for a moment. */
const ANNOUNCE_AFTER_MS = 50;
const DRAW_BACK_MS = 260;

/** @returns {HTMLElement[]} The first is Back. */
const headerButtons = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('header button'))];

/**
 * The result has no backdrop, so the header looks live, though a modal dialog makes it inert. A tap there arrives at
 * the dialog, and is passed on to the button under it.
 * @param {MouseEvent} event
 */
function passTapToHeader({ target, clientX: x, clientY: y }) {
  if (!(target instanceof Element && target.matches('dialog.result'))) return;
  const isUnderTap = (/** @type {Element} */ element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom;
  };
  if (!isUnderTap(target)) headerButtons().find(isUnderTap)?.click();
}

/**
 * On an upright screen the board draws back, so that the result has room under it. `result.css` gives the sizes.
 * @param {'daily' | 'practice'} kind
 */
function useRoomForResult(kind) {
  useLayoutEffect(() => {
    const { body } = document;
    const header = /** @type {HTMLElement} */ (document.querySelector('header'));
    const frame = document.querySelector('.frame');
    const from = frame?.getBoundingClientRect();
    const measureHeader = () => body.style.setProperty('--cp-header', `${header.offsetHeight}px`);
    measureHeader();
    body.dataset.result = kind;
    scrollTo(0, 0);
    if (frame && from && !reducedMotion.matches) {
      const to = frame.getBoundingClientRect();
      const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
      frame.animate({ transform: [start, 'none'] }, { duration: DRAW_BACK_MS, easing: 'ease-out' });
    }
    const observer = new ResizeObserver(measureHeader);
    observer.observe(header, { box: 'border-box' });
    return () => {
      observer.disconnect();
      delete body.dataset.result;
    };
  }, []);
}

/** @param {{view: View, onClose: () => void, children: import('preact').ComponentChildren}} props */
function ResultDialog({ view, onClose, children }) {
  useLayoutEffect(() => {
    addEventListener('click', passTapToHeader);
    return () => removeEventListener('click', passTapToHeader);
  }, []);
  useEffect(() => {
    const time = spokenTime(Math.floor((view.result?.elapsed_ms ?? 0) / 1000));
    const words = view.puzzle ? t('result-announce-practice') : t('result-announce', { time });
    const timer = setTimeout(() => announce(words), ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Dialog
      title={titleOf(view) ?? t('result-title')}
      class={view.puzzle ? 'result practice-result' : 'result'}
      onClose={onClose}
    >
      {children}
    </Dialog>
  );
}

/** @param {{view: View, game: GameControls, isDialog: boolean, onClose: () => void}} props */
export function Completion({ view, game, isDialog, onClose }) {
  // Kept here, so that a practice puzzle's rating still shows once the dialog has closed.
  const [rating, setRating] = useState(0);
  useRoomForResult(view.puzzle ? 'practice' : 'daily');
  useLayoutEffect(() => void (view.phase === 'won' && !isDialog && focusOn(headerButtons()[0])), [isDialog]);
  const summary = view.result && (
    <Summary view={view} result={view.result} game={game} isDialog={isDialog} rating={rating} onRated={setRating} />
  );
  if (isDialog) {
    return (
      <ResultDialog view={view} onClose={onClose}>
        {summary}
      </ResultDialog>
    );
  }
  const isToday = !view.puzzle && view.me?.state === 'done' && view.day === view.me.day;
  return (
    <div class="panel stack">
      <Headline above={captionOf(view)} title={isToday ? t('screen-done') : t('result-title')} />
      {summary}
      <UnfinishedDay view={view} game={game} />
      <PlayingAs me={view.me} />
      <ScreenButtons me={view.me} />
    </div>
  );
}
