/** What the screens are given: a picture of the state, and nothing that they could change it by. */

import { waiting } from './receipts.js';

/** @import { View } from '../device/types.js' */
/** @import { State } from './state.js' */

const NO_PLAY = {
  canUndo: false,
  canRedo: false,
  turned: 0,
  hints: 0,
  resetCostsStar: false,
  hintIsFree: false,
  hint: null,
  pickedUp: false,
};

/** @param {State} state @returns {View} */
export function viewOf(state) {
  const { scene, me, outbox, storageDenied } = state;
  const { phase, save } = scene;
  const play = state.is('playing', 'paused', 'won') ? scene.play : null;
  const link = scene.link?.status ?? (me?.stale ? 'offline' : play ? 'http' : 'online');
  const onDisk = !storageDenied && !outbox.writing && waiting(outbox).length > 0;
  return {
    phase,
    me,
    link,
    save,
    storageDenied: storageDenied && (!state.setup.inTile || save === 'saving'),
    error: scene.error,
    day: scene.day,
    unfinished: scene.unfinished,
    resumable: scene.resumable,
    needsNetwork: scene.needsNetwork,
    resuming: scene.resuming,
    result: scene.result,
    comparison: scene.comparison,
    board: scene.board,
    puzzle: state.setup.puzzle,
    title: state.about.title ?? null,
    lesson: state.about.lesson ?? null,
    signedOut: phase === 'signed_out' ? scene.signedOut : null,
    nextBoardAt: me?.next_day_at ?? null,
    hintPending: !!play?.asking && link === 'online',
    safeToClose: save === 'saving' && onDisk && (outbox.queue.failures > 0 || !!me?.stale || !!scene.win?.offline),
    beforeWin: scene.win?.before ?? null,
    events: scene.events,
    ...(play?.view ?? NO_PLAY),
  };
}
