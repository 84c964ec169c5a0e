/** What a completion came to. The result dialog and the locked screen both show it. */

import { recoveryOffer } from '../accounts/recovery-offer.js';
import { withWords } from '../device/words.js';
import { showLoadFailure } from '../page/header.js';
import { comparisonText } from '../results/outcome.js';
import { ICONS, button, chip, icon, notice } from '../ui/controls.js';
import { el, fill, redrawer } from '../ui/dom.js';
import { clockTime, localTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { correction } from './captions.js';

/** @import { GameControls, Result, View } from '../device/types.js' */
/** @import { Child } from '../ui/dom.js' */

/** @param {View} view Whether the server has said that this win does not count. */
const isVoid = ({ save }) => save === 'rejected' || save === 'too_late';

/** @param {Result} result @returns {Child[]} */
function score({ puzzle, elapsed_ms: elapsed, stars, hints, reworks }) {
  if (elapsed === null || stars === null) return [el('p', {}, t('result-restored'))];
  /** @param {string} text @param {boolean} earned */
  const star = (text, earned) => el('li', { class: earned && 'earned' }, icon(ICONS.star), text);
  const earned = [
    star(t('result-solved'), true),
    star(t('result-hints', { count: hints ?? 0 }), !hints),
    star(t('result-reworks', { count: reworks ?? 0 }), !reworks),
  ];
  return [
    !puzzle && el('p', { class: 'time' }, clockTime(elapsed)),
    el('ul', { class: 'stars', 'aria-label': t('result-stars', { stars }) }, ...earned),
  ];
}

/** @param {View} view @param {Result} result @returns {Child[]} */
function comparison(view, result) {
  if (!view.comparison || result.elapsed_ms === null) return [];
  if (view.comparison !== 'loading') return [comparisonText(result.comparison, result.day === view.me?.day)];
  return [el('span', { class: 'skeleton', role: 'img', 'aria-label': t('common-loading') })];
}

/** @param {View} view @param {Result} result @returns {Child[]} */
function rewards({ unlocked }, { xp, streak, stars }) {
  return [
    stars === 3 && chip(ICONS.star, t('result-perfect')),
    !!streak && chip(ICONS.flame, t('common-streak', { days: streak })),
    unlocked && chip(ICONS.palette, t('result-unlocked', { theme: t(`theme-name-${unlocked}`) })),
    xp && el('p', { class: 'muted' }, t('result-earned', xp)),
  ];
}

/** @param {Result} result A restored or imported day has no solve to look back on. */
function reviewButton({ day, moves }) {
  if (!day || moves === null) return null;
  const open = () =>
    withWords(import('../review/review.js')).then(({ openReview }) => openReview({ day }), showLoadFailure);
  return button(t('result-review'), open);
}

/**
 * Sharing and practice's buttons load on demand. If they cannot, the result stands without them.
 * @param {View} view @param {Result} result @param {() => unknown} replay
 */
function laterActions(view, result, replay) {
  const { puzzle } = result;
  if (!puzzle && (!view.me?.full_product || result.elapsed_ms === null)) return null;
  const slot = el('div', {}, el('span', { class: 'skeleton' }));
  const giveUp = () => slot.remove();
  if (puzzle)
    withWords(import('../practice/actions.js')).then(({ afterWin }) => fill(slot, afterWin(puzzle, replay)), giveUp);
  else if (view.comparison !== 'loading') {
    withWords(import('../share/share.js')).then(({ shareButton }) => fill(slot, shareButton(result)), giveUp);
  }
  return slot;
}

/** @param {View} view @returns {Child[]} */
function footer({ save, nextBoardAt, puzzle, me }) {
  return [
    !puzzle &&
      !!nextBoardAt &&
      me?.state === 'done' &&
      el('span', {}, t('common-next-board', { time: localTime(nextBoardAt) })),
    save === 'saving' && el('span', {}, t('save-saving')),
    save === 'saved' && el('span', {}, icon(ICONS.check), t('save-saved')),
  ];
}

/**
 * Each part is redrawn alone, so the server's answer moves neither the focus nor the layout.
 * @param {GameControls} game
 */
export function summary(game) {
  const part = (/** @type {string} */ name, isLive = false) => el('div', { class: name, role: isLive && 'status' });
  const texts = [part('score'), part('comparison', true), part('rewards'), part('problem stack', true)];
  const actions = [el('div'), el('div')];
  const foot = part('footer muted small');
  const [drawScore, drawComparison, drawRewards, drawProblem] = texts.map(redrawer);
  const [drawLater, drawOthers, drawFooter] = [...actions, foot].map(redrawer);
  return {
    element: el(
      'div',
      { class: 'summary' },
      ...texts,
      el('div', { class: 'actions' }, ...actions),
      recoveryOffer(),
      foot,
    ),
    /** @param {View} view */
    update(view) {
      const { result, save, me } = view;
      if (!result) return;
      const stands = !isVoid(view);
      const newDay = !view.puzzle && (me?.state !== 'done' || !stands);
      drawScore([result.elapsed_ms, result.stars, result.hints, result.reworks], () => score(result));
      drawComparison([stands, view.comparison, result.comparison, me?.day], () =>
        stands ? comparison(view, result) : [],
      );
      drawRewards([stands, result.xp, result.streak, result.stars, view.unlocked], () =>
        stands ? rewards(view, result) : [],
      );
      drawProblem([save, view.storageDenied, view.safeToClose], () => [
        correction(view),
        save === 'saving' && view.storageDenied && notice(t('save-keep-open')),
        view.safeToClose && notice(t('save-safe'), icon(ICONS.check)),
        save === 'sign_in_needed' && notice(t('save-sign-in-needed')),
        save === 'sign_in_needed' && button(t('save-sign-in'), () => game.load()),
      ]);
      drawLater([stands, result.day, me?.full_product, view.comparison === 'loading', result.comparison], () => [
        stands && laterActions(view, result, () => game.start()),
      ]);
      drawOthers([stands, newDay, result.day, result.moves === null], () => [
        stands && reviewButton(result),
        newDay && button(t('screen-today'), () => game.load()),
      ]);
      drawFooter([save, me?.state], () => footer(view));
    },
  };
}
