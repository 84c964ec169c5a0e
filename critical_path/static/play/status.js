/** What the game says while it is in play: the clock and progress above the board, and the notes below it. */

import { describeHint } from '../board/labels.js';
import { TilePicture } from '../board/tile.js';
import { showLoadFailure } from '../page/header.js';
import { announce } from '../ui/announce.js';
import { button, iconButton, notice } from '../ui/controls.js';
import { el, redrawer, setText } from '../ui/dom.js';
import { preferences } from '../ui/preferences.js';
import { clockTime } from '../ui/time.js';
import { CONNECTION, SAVING } from '../wording/connection.js';
import { HINTS, PLAY } from '../wording/play.js';
import { caption, progressChips } from './screens.js';

/** @import { BoardView, GameControls, Hint, View } from '../device/types.js' */

const MIN_TILE_PX = 44;
const PAUSE_ICON = 'M9 6v12M15 6v12';

/** @param {GameControls} game */
export function statusBar(game) {
  const { puzzle } = game.view;
  const title = el('h1');
  const progress = el('p', { class: 'muted small' });
  const clock = el('span', { class: 'clock', role: 'timer', 'aria-label': PLAY.clock });
  const chips = el('div', { class: 'row' });
  const drawChips = redrawer(chips);
  const skip = () => import('../practice/actions.js').then((actions) => actions.skip(String(puzzle)), showLoadFailure);
  const pause = iconButton(PAUSE_ICON, PLAY.pause, () => game.pause());
  let timer = 0;

  function tick() {
    clearTimeout(timer);
    clock.hidden = preferences.calm;
    if (puzzle || clock.hidden || game.view.phase !== 'playing') return;
    const elapsed = game.elapsedMs();
    setText(clock, clockTime(elapsed));
    timer = window.setTimeout(tick, 1000 - (elapsed % 1000));
  }

  const corner = puzzle ? button(PLAY.skip, skip, 'quiet') : clock;
  return {
    element: el('div', { class: 'status' }, el('div', {}, title, progress), corner, pause, chips),
    /** @param {View} view @param {BoardView} board */
    update(view, board) {
      setText(title, caption(view));
      setText(progress, PLAY.progress(board.litCount, board.tiles.length));
      drawChips([view.me?.streak, view.me?.xp, board.solved], () => (board.solved ? [] : progressChips(view)));
      tick();
    },
  };
}

/** @param {BoardView} board Why a board that may look finished is not. */
function faultOf(board) {
  if (board.islands.includes(true)) return board.openEnds ? PLAY.island : PLAY.split;
  return board.loops.includes(true) ? PLAY.loop : '';
}

/** @param {View} view @param {BoardView} board What the player should know of their connection or their device. */
function deviceNote({ link, storageDenied }, board) {
  if (link === 'reconnecting' || link === 'offline') return CONNECTION.links[link];
  if (storageDenied) return SAVING.storageDenied;
  return board.size > 7 && board.size * MIN_TILE_PX > innerWidth ? PLAY.pans : '';
}

/** @param {Hint} hint @param {BoardView} board */
function hintNote({ tile, mask, technique }, board) {
  const picture = new TilePicture(mask, tile === board.source).element;
  return notice(HINTS[technique], el('span', { class: 'sample lit' }, picture));
}

export function notes() {
  const [hint, fault, link] = [el('div'), el('div', { role: 'status' }), el('div', { role: 'status' })];
  const refusal = el('div');
  const lesson = el('p', { id: 'lesson', class: 'lesson muted small' });
  const [drawHint, drawFault, drawLink, drawRefusal] = [hint, fault, link, refusal].map(redrawer);
  /** @param {typeof drawHint} draw @param {string} text */
  const say = (draw, text) => draw(text, () => [text && notice(text)]);
  return {
    element: el('div', { class: 'notes' }, refusal, hint, link, fault, lesson),
    /** @param {string} text Stays until the next move. */
    refuse: (text) => say(drawRefusal, text),
    /** @param {View} view @param {BoardView} board */
    update(view, board) {
      drawHint([view.hint, view.hintPending], () => {
        if (view.hintPending) return [notice(PLAY.hintPending)];
        if (view.hint) announce(describeHint(board, view.hint));
        return [view.hint && hintNote(view.hint, board)];
      });
      say(drawFault, view.hint && board.openEnds ? '' : faultOf(board));
      setText(lesson, view.lesson ?? '');
      say(drawLink, deviceNote(view, board));
    },
  };
}
