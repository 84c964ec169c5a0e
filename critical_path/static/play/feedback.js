/** What the player hears and feels after a move: its announcement, a tick as pipes join, and the lamps' notes. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { describePin, describeTurn } from '../board/labels.js';
import { offeredTo } from '../board/pipes.js';
import { announce } from '../ui/announce.js';
import { afterPaint, reducedMotion } from '../ui/dom.js';
import { t } from '../wording/words.js';

/** @import { BoardView, Change, GameControls } from '../device/types.js' */

export const loadSound = () => import('./sound.js');

const JOIN_MS = 8;
const SLOW_FRAME_MS = 60;
const SLOW_FRAMES_ALLOWED = 3;

/** @param {BoardView} board @param {Change} change */
function describeChange(board, change) {
  if (change.kind === 'reset') return t('play-was-reset');
  if (change.kind === 'pin') return describePin(board, change.tile, change.on);
  return describeTurn(board, change.tile);
}

/** @param {BoardView} before @param {BoardView} after @param {number} tile The one that was turned. */
function feelJoin(before, after, tile) {
  const hasJoined = after.tiles[tile] & offeredTo(after, tile) & ~before.tiles[tile];
  // Before the first tap, as with a gamepad, Chromium would log a refusal. Older browsers do not say if there was one.
  const mayVibrate = navigator.userActivation?.hasBeenActive !== false;
  if (hasJoined && !reducedMotion.matches && mayVibrate) navigator.vibrate?.(JOIN_MS);
}

/**
 * Follows the player's moves, and announces each. Call it from a component that lasts as long as the page.
 * @param {GameControls} game
 * @returns {Change | undefined} The move that made the board as it now stands.
 */
export function useLastMove(game) {
  const [last, setLast] = useState(/** @type {{board: BoardView, change: Change} | null} */ (null));
  useLayoutEffect(() => {
    let before = game.view.board;
    game.subscribe(({ phase, board }, change) => {
      if (before && board && change?.kind === 'turn') feelJoin(before, board, change.tile);
      before = board;
      if (board && change) setLast({ board, change });
      else if (phase === 'paused') setLast(null);
    });
  }, []);
  useLayoutEffect(() => {
    if (!last) return;
    const speak = () => announce(describeChange(last.board, last.change));
    // The first frame of a win does as little as it can.
    if (last.board.solved) afterPaint(speak);
    else speak();
  }, [last]);
  return last?.board === game.view.board ? last.change : undefined;
}

/** Whether this device has been slow to paint its turns. It then gets lighter effects. @param {Change} [change] */
export function useIsSlow(change) {
  const [isSlow, setIsSlow] = useState(false);
  const slowFrames = useRef(0);
  useLayoutEffect(() => {
    if (change?.kind !== 'turn') return;
    const began = performance.now();
    afterPaint(() => {
      slowFrames.current = Math.max(0, slowFrames.current + (performance.now() - began > SLOW_FRAME_MS ? 1 : -0.25));
      if (slowFrames.current >= SLOW_FRAMES_ALLOWED) setIsSlow(true);
    });
  }, [change]);
  return isSlow;
}
