/** The review once it has loaded: first the replay, then the path over the solved board. */

import { Board, looseBoard } from '../board/board.js';
import { button } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { REVIEW } from '../wording/review.js';
import { marksOver } from './marks.js';
import { replay } from './replay.js';
import { longestPause, tilesOf } from './story.js';
import { timeline } from './timeline.js';
import { steps, summary } from './words.js';

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {import('./story.js').Review} review */
export function scene(review) {
  const solved = looseBoard(tilesOf(review.solution));
  const board = new Board(solved);
  const pause = longestPause(review);
  const time = timeline(review, pause);
  const control = button(REVIEW.watch, () => (element.dataset.phase === 'replay' ? showPath('skipped') : watch()));
  const caption = el('p', { class: 'review-caption', 'aria-hidden': true }, REVIEW.replaying);
  const element = el(
    'div',
    { class: 'review-scene' },
    el('div', { class: 'review-stage' }, board.element, marksOver(review, pause)),
    time.element,
    el('div', { class: 'review-words' }, caption, summary(review, pause), steps(review)),
    control,
  );
  element.style.setProperty('--steps', String(review.path.length));
  let stop = () => {};

  function watch() {
    element.dataset.phase = 'replay';
    control.textContent = REVIEW.skip;
    stop = replay(board, review, time.show, () => showPath('watched'));
  }

  /** @param {'watched' | 'skipped' | 'still'} after */
  function showPath(after) {
    stop();
    board.draw(solved);
    time.show(time.total);
    Object.assign(element.dataset, { phase: 'path', after });
    control.textContent = after === 'still' ? REVIEW.watch : REVIEW.watchAgain;
  }

  if (stillness.matches) showPath('still');
  else watch();
  return { element, stop: () => stop() };
}
