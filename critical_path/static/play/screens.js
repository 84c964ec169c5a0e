/** What stands beside the board, or in its place, whenever the game is not in play. */

import { recoveryOffer } from '../accounts/recovery-offer.js';
import { embedded } from '../device/host.js';
import { button, notice, toggle } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { prefer, preferences } from '../ui/preferences.js';
import { localTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { caption, characterCard, correction, progressChips, titleOf } from './captions.js';
import { chooseSound } from './feedback.js';
import { leave } from './leaving.js';

/** @import { GameControls, View } from '../device/types.js' */
/** @import { Child } from '../ui/dom.js' */

/** @param {View} view @param {string} title @param {string} [text] */
function headline(view, title, text) {
  const above = caption(view);
  return el(
    'div',
    { class: 'headline' },
    above && el('p', { class: 'eyebrow' }, above),
    el('h1', { tabindex: -1 }, title),
    text && el('p', { class: 'muted', id: 'lead' }, text),
  );
}

/** @param {View} view */
function invitation(view) {
  const { puzzle, resumable } = view;
  const character = characterCard(view);
  const lead = resumable ? t('screen-resumable') : !character && t('screen-goal');
  // A practice puzzle's title is the heading here, so it does not stand above it too.
  const lines = headline(
    { ...view, title: null },
    puzzle ? (titleOf(view) ?? t('screen-ready-practice')) : t('screen-ready'),
  );
  lines.append(el('div', { class: 'headline muted', id: 'lead' }, character, lead && el('p', {}, lead)));
  return lines;
}

/**
 * The screen's main button takes focus, so it carries the screen's text for those who do not see it.
 * @param {string} label @param {() => unknown} action
 */
function mainButton(label, action) {
  return el('button', { class: 'button primary', 'aria-describedby': 'lead', onclick: () => action() }, label);
}

/** @param {string} label @param {() => unknown} action Start or Resume, which a host's tests find in any language. */
function startButton(label, action) {
  const element = mainButton(label, action);
  element.dataset.action = 'start';
  return element;
}

/** @param {View} view */
function switches({ puzzle }) {
  const calm = !puzzle && toggle(t('screen-calm'), preferences.calm, (on) => prefer({ calm: on }));
  return el('div', { class: 'switches muted small' }, calm, toggle(t('screen-sound'), preferences.sound, chooseSound));
}

/** @param {View} view @param {GameControls} game */
const yesterday = ({ unfinished, puzzle }, game) =>
  !puzzle && unfinished && button(t('screen-yesterday'), () => game.start(unfinished));

const RECOVERY_OFFER = recoveryOffer();

/** @type {Record<string, (view: View, game: GameControls) => Child[]>} */
const SCREEN_OF = {
  loading: () => [
    el('h1', { class: 'visually-hidden', tabindex: -1 }, t('common-loading')),
    ...[1, 2, 3].map(() => el('span', { class: 'skeleton' })),
  ],
  ready: (view, game) => [
    invitation(view),
    startButton(
      view.resumable ? t('screen-resume') : t('screen-start'),
      () => game.view.phase === 'ready' && game.start(),
    ),
    yesterday(view, game),
    RECOVERY_OFFER,
    correction(view),
    view.storageDenied && notice(t('save-storage-denied')),
    el('div', { class: 'row' }, ...progressChips(view)),
    switches(view),
    !view.puzzle &&
      !!view.nextBoardAt &&
      el('p', { class: 'muted small' }, t('common-next-board', { time: localTime(view.nextBoardAt) })),
  ],
  paused: (view, game) => [
    headline(view, t('screen-paused'), t('screen-paused-why')),
    startButton(t('screen-resume'), () => game.resume()),
    switches(view),
  ],
  taken_over: (view, game) => [
    headline(view, t('link-taken-over'), t('link-taken-over-why')),
    mainButton(t('link-play-here'), () => game.playHere()),
  ],
  error(view, game) {
    const error = view.error ?? 'unexpected';
    const wayOn =
      error === 'no_such_puzzle'
        ? mainButton(embedded ? t('common-back') : t('screen-level-select'), () => leave(true))
        : mainButton(error === 'day_over' ? t('screen-today') : t('common-try-again'), () => game.load());
    return [headline(view, t(`error-${error}`), t(`error-${error}-why`)), wayOn];
  },
};

/** @param {string} phase @param {View} view @param {GameControls} game */
export const screenFor = (phase, view, game) => SCREEN_OF[phase](view, game);

/** @param {View} view @param {GameControls} game @param {HTMLElement} summary @returns {Child[]} */
export function finishedScreen(view, game, summary) {
  const today = !view.puzzle && view.me?.state === 'done' && view.day === view.me.day;
  return [headline(view, today ? t('screen-done') : t('result-title')), summary, yesterday(view, game)];
}
