/** The review once it has loaded: first the replay, then the path over the solved board. */

import { Board, looseBoard } from '../board/board.js';
import { icon } from '../ui/controls.js';
import { el, fill, setText } from '../ui/dom.js';
import { t } from '../wording/words.js';
import { marksOver } from './marks.js';
import { replay } from './replay.js';
import { longestPause, tilesOf } from './story.js';
import { timeline } from './timeline.js';
import { steps, summary } from './words.js';

const ICONS = { play: 'M9 6l9 6-9 6z', skip: 'M6 6l8 6-8 6zM18 6v12' };
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {import('./story.js').Review} review */
export function scene(review) {
  const solved = looseBoard(tilesOf(review.solution));
  const board = new Board(solved);
  const pause = longestPause(review);
  const onclick = () => (element.dataset.phase === 'replay' ? showPath('skipped') : watch());
  const control = el('button', { type: 'button', class: 'icon-button', onclick });
  const time = timeline(review, pause, control);
  const [litCount, remark] = [el('b'), el('span')];
  const caption = el('p', { class: 'review-caption', 'aria-hidden': true }, litCount, remark);
  const element = el(
    'div',
    { class: 'review-scene' },
    el('div', { class: 'review-stage' }, board.element, marksOver(review, pause)),
    time.element,
    el('div', { class: 'review-words' }, caption, summary(review, pause), steps(review)),
  );
  element.style.setProperty('--steps', String(review.path.length));
  let stop = () => {};

  /** @param {string} path @param {string} label */
  function offer(path, label) {
    fill(control, icon(path));
    control.title = label;
    control.setAttribute('aria-label', label);
  }

  /** @param {number} ms */
  function showTime(ms) {
    time.show(ms);
    setText(litCount, t('play-progress', { lit: board.view.litCount, total: solved.tiles.length }));
    setText(remark, pause && pause.from < ms && ms < pause.to ? t('review-thinking') : t('review-replaying'));
  }

  function watch() {
    element.dataset.phase = 'replay';
    offer(ICONS.skip, t('review-skip'));
    stop = replay(board, review, showTime, () => showPath('watched'));
  }

  /** @param {'watched' | 'skipped' | 'still'} after */
  function showPath(after) {
    stop();
    board.draw(solved);
    time.show(time.total);
    Object.assign(element.dataset, { phase: 'path', after });
    offer(ICONS.play, after === 'still' ? t('review-watch') : t('review-watch-again'));
  }

  if (stillness.matches) showPath('still');
  else watch();
  return { element, stop: () => stop() };
}
