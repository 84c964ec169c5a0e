/** The line above the board: the day, the progress, the clock and Pause. */

import { withWords } from '../device/words.js';
import { showLoadFailure } from '../page/header.js';
import { button, iconButton } from '../ui/controls.js';
import { el, redrawer, setText } from '../ui/dom.js';
import { preferences } from '../ui/preferences.js';
import { clockTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { caption, progressChips } from './captions.js';

/** @import { BoardView, GameControls, View } from '../device/types.js' */

const PAUSE_ICON = 'M9 6v12M15 6v12';

/** @param {GameControls} game */
export function statusBar(game) {
  const { puzzle } = game.view;
  const title = el('h1');
  const progress = el('p', { class: 'muted small' });
  const clock = el('span', { class: 'clock', role: 'timer', 'aria-label': t('play-clock') });
  const chips = el('div', { class: 'row' });
  const drawChips = redrawer(chips);
  const skip = () =>
    withWords(import('../practice/actions.js')).then((actions) => actions.skip(String(puzzle)), showLoadFailure);
  const pause = iconButton(PAUSE_ICON, t('play-pause'), () => game.pause());
  let timer = 0;

  function tick() {
    clearTimeout(timer);
    clock.hidden = preferences.calm;
    if (puzzle || clock.hidden || game.view.phase !== 'playing') return;
    const elapsed = game.elapsedMs();
    setText(clock, clockTime(elapsed));
    timer = window.setTimeout(tick, 1000 - (elapsed % 1000));
  }

  const corner = puzzle ? button(t('play-skip'), skip, 'quiet') : clock;
  return {
    element: el('div', { class: 'status' }, el('div', {}, title, progress), corner, pause, chips),
    /** @param {View} view @param {BoardView} board */
    update(view, board) {
      setText(title, caption(view));
      setText(progress, t('play-progress', { lit: board.litCount, total: board.tiles.length }));
      if (!board.solved) drawChips([view.me?.streak, view.me?.xp], () => progressChips(view));
      tick();
    },
  };
}
