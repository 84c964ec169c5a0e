/**
 * Hands in moves that the server lacks, from a page that is not in play. That takes the game for a moment, so it waits
 * until nobody is playing: a running clock reaches the server every 15 s.
 */

import { sharedLength } from '../engine/merge.js';
import { connect } from './link.js';
import { holds } from './offer.js';
import { Play } from './play.js';
import { keyOf } from './state.js';

/** @import { Answer, Stored } from './ports.js' */
/** @import { State } from './state.js' */

const QUIET_MS = 20000;
const FIRST_LOOK_MS = 5000;

/** @param {State} state */
export const isHandingIn = (state) => state.is('ready', 'taken_over') && !!state.scene.link;

/** In practice, asking for a finished puzzle's board would begin a replay. @param {State} state */
export function lookInLater(state, ms = FIRST_LOOK_MS) {
  // With jitter, or two tabs could keep interrupting each other.
  if (state.setup.plays && !state.setup.puzzle) state.emit('wake', 'lookIn', ms + 2000 * state.now.random);
}

/** @param {State} state */
export function lookIn(state) {
  if (state.is('ready', 'taken_over')) state.emit('read', state.player, ['lookFrom', state.scene]);
}

/** @param {State} state @param {State['scene']} scene @param {Stored} stored */
export function lookFrom(state, scene, { games, receipts }) {
  const saved = games.find(({ key }) => key === keyOf(state.target));
  if (scene !== state.scene || !saved?.events.length || saved.folded || holds(receipts, state.target)) return;
  state.emit('request', state.player, '/api/attempts', state.target, ['looked', scene, saved]);
}

/** @param {State} state @param {State['scene']} scene @param {import('./play.js').SavedGame} saved @param {Answer} answer */
export function looked(state, scene, saved, { body: board, failure }) {
  if (scene !== state.scene || scene.link || failure?.code === 'already_played') return;
  if (!board) return lookInLater(state, QUIET_MS + (failure?.retryAfterMs ?? 0));
  if (sharedLength(saved.events, board.events) === saved.events.length) return;
  const seen = `${board.events.length} ${board.clock_ms} ${saved.savedAt}`;
  if (state.quiet?.seen !== seen) state.quiet = { seen, at: state.now.steady };
  const waited = state.now.steady - state.quiet.at;
  if (waited < QUIET_MS) return lookInLater(state, QUIET_MS - waited);
  scene.play = new Play(saved);
  connect(state, saved);
}

/** It is done, or has failed. The next look tells which. @param {State} state */
export function stopHandingIn(state) {
  state.leave({ ...state.scene, play: null, link: null });
  state.quiet = null;
  lookInLater(state);
}
