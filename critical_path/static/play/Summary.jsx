/** What a completion came to. The result dialog and the locked screen both show it. */

import { useState } from 'preact/hooks';

import { RecoveryOffer } from '../accounts/RecoveryOffer.jsx';
import { comparisonText } from '../results/outcome.js';
import { Button, Chip, ICONS, Icon, Notice } from '../ui/controls.jsx';
import { LoadFailure } from '../ui/Dialog.jsx';
import { usePart } from '../ui/part.js';
import { clockTime, localTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { Correction, Streak } from './captions.jsx';
import { SkippedDay } from './other-days.jsx';

/** @import { GameControls, Result, View } from '../device/types.js' */
/**
 * @typedef {object} Props
 * @property {View} view
 * @property {Result} result
 * @property {GameControls} game
 * @property {boolean} isDialog
 * @property {number} rating
 * @property {(rating: number) => void} onRated
 */

export const loadPractice = () => import('../practice/actions.jsx');
export const loadRewards = () => import('./rewards.jsx');
const loadReview = () => import('../review/ReviewDialog.jsx');

/** @param {{result: Result}} props */
function Score({ result: { puzzle, elapsed_ms: elapsed, stars, hints, reworks } }) {
  if (elapsed === null || stars === null) return <p>{t('result-restored')}</p>;
  const marks = [
    { text: t('result-solved'), isEarned: true },
    { text: t('result-hints', { count: hints ?? 0 }), isEarned: !hints },
    { text: t('result-reworks', { count: reworks ?? 0 }), isEarned: !reworks },
  ];
  return (
    <>
      {!puzzle && <p class="time">{clockTime(elapsed)}</p>}
      <ul class="stars" aria-label={t('result-stars', { stars })}>
        {marks.map(({ text, isEarned }) => (
          <li class={isEarned ? 'earned' : undefined}>
            <Icon path={ICONS.star} />
            {text}
          </li>
        ))}
      </ul>
    </>
  );
}

/** @param {Props} props */
function Comparison({ view, result }) {
  if (!view.comparison || result.elapsed_ms === null) return null;
  if (view.comparison === 'loading') return <span class="skeleton" role="img" aria-label={t('common-loading')} />;
  return comparisonText(result.comparison, result.day === view.me?.day);
}

/** @param {Props} props */
function Rewards({ result: { xp, streak, stars } }) {
  // Where it needs two lines, it breaks before its bracket.
  const [earned, ...sum] = xp ? t('result-earned', xp).split(/(?=[(（])/) : [];
  return (
    <>
      {stars === 3 && <Chip icon={ICONS.star}>{t('result-perfect')}</Chip>}
      <Streak days={streak} />
      {xp && (
        <p class="muted">
          {earned}
          <span>{sum}</span>
        </p>
      )}
    </>
  );
}

/** Sharing and practice's buttons load on demand. If they cannot, the result stands without them. */
const Placeholder = () => (
  <div class="placeholder">
    <span class="skeleton" />
  </div>
);

/** @param {Props} props */
function Sharing({ view, result }) {
  const { part, failure } = usePart(loadRewards);
  if (part && view.comparison !== 'loading') return <part.Share view={view} result={result} />;
  return failure ? null : <Placeholder />;
}

/** @param {Props} props */
function PracticeActions({ view, game, rating, onRated }) {
  const { part, failure } = usePart(loadPractice);
  if (!part) return failure ? null : <Placeholder />;
  const solve = { player: view.me?.player.id ?? '', puzzle: String(view.puzzle) };
  return <part.AfterWin {...solve} rating={rating} onRated={onRated} onReplay={() => game.start()} />;
}

/** @param {{day: string, isToday: boolean}} props */
function ReviewButton({ day, isToday }) {
  const [isOpen, setIsOpen] = useState(false);
  const { part, failure } = usePart(isOpen && loadReview);
  const close = () => setIsOpen(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('result-review')}</Button>
      {part && <part.ReviewDialog day={day} isToday={isToday} onClose={close} />}
      {failure && <LoadFailure onClose={close} />}
    </>
  );
}

/** @param {Props} props */
export function Summary(props) {
  const { view, result, game, isDialog } = props;
  const { part } = usePart(!view.puzzle && loadRewards);
  const { save, me, puzzle, nextBoardAt } = view;
  const counts = save !== 'rejected' && save !== 'too_late';
  const tick = <Icon path={ICONS.check} />;
  return (
    <div class="summary">
      <div class="score">
        <Score result={result} />
      </div>
      <div class="comparison" role="status">
        {counts && <Comparison {...props} />}
      </div>
      {part && me?.tree && <part.OwnTree me={me} isArriving={isDialog} />}
      <div class="rewards">
        {counts && <Rewards {...props} />}
        {counts && me && part && <part.Gains view={view} me={me} result={result} />}
      </div>
      <div class="problem stack" role="status">
        <Correction save={save} />
        {save === 'saving' && view.storageDenied && <Notice>{t('save-keep-open')}</Notice>}
        {view.safeToClose && <Notice picture={tick}>{t('save-safe')}</Notice>}
        {save === 'sign_in_needed' && <Notice>{t('save-sign-in-needed')}</Notice>}
        {save === 'sign_in_needed' && <Button onClick={() => game.load()}>{t('save-sign-in')}</Button>}
        <SkippedDay view={view} game={game} />
      </div>
      <div class="actions">
        {counts && puzzle && <PracticeActions {...props} />}
        {counts && !puzzle && me?.full_product && result.elapsed_ms !== null && <Sharing {...props} />}
        {/* A restored or imported day has no solve to look back on. */}
        {counts && result.day && result.moves !== null && (
          <ReviewButton key={`${me?.player.id} ${result.day}`} day={result.day} isToday={result.day === me?.day} />
        )}
        {!puzzle && (me?.state !== 'done' || !counts) && (
          <Button onClick={() => game.load()}>{t('screen-today')}</Button>
        )}
      </div>
      <RecoveryOffer me={me} />
      {part && counts && me?.state === 'done' && <part.Tomorrow today={me.day} />}
      <div class="footer muted small">
        {!puzzle && !!nextBoardAt && me?.state === 'done' && (
          <span>{t('common-next-board', { time: localTime(nextBoardAt) })}</span>
        )}
        {save === 'saving' && <span>{t('save-saving')}</span>}
        {save === 'saved' && (
          <span>
            {tick}
            {t('save-saved')}
          </span>
        )}
      </div>
    </div>
  );
}
