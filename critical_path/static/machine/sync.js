/**
 * Sends the server moves that it lacks, from a page that is not in play. To send them, this page must take the game
 * for a moment. So it first waits until the server's attempt has stopped changing, which shows that nobody is playing.
 */

import { sharedLength } from '../engine/merge.js';
import { connect } from './link.js';
import { hasRecord } from './offer.js';
import { Play } from './play.js';
import { keyOf } from './state.js';

/** @import { Answer, Stored } from './ports.js' */
/** @import { State } from './state.js' */

const QUIET_MS = 20000;
const FIRST_SYNC_MS = 5000;

/** @param {State} state */
export const isSyncing = (state) => state.is('ready', 'taken_over') && !!state.scene.link;

/** Only the daily game is synced, since asking for a finished practice board would begin a replay. @param {State} state */
export function scheduleSync(state, ms = FIRST_SYNC_MS) {
  // With jitter, or two tabs could keep interrupting each other.
  if (state.setup.plays && !state.setup.puzzle) state.emit('wake', 'startSync', ms + 2000 * state.now.random);
}

/** Step 1: reads the saved game. @param {State} state */
export function startSync(state) {
  if (state.is('ready', 'taken_over')) state.emit('read', state.player, ['onSyncGameRead', state.scene]);
}

/** Step 2: fetches the server's board. @param {State} state @param {State['scene']} scene @param {Stored} stored */
export function onSyncGameRead(state, scene, { games, receipts }) {
  const saved = games.find(({ key }) => key === keyOf(state.target));
  if (scene !== state.scene || !saved?.events.length || saved.folded || hasRecord(receipts, state.target)) return;
  state.emit('request', state.player, '/api/attempts', state.target, ['onSyncBoard', scene, saved]);
}

/**
 * Step 3: connects, if the server lacks moves and its attempt has been still for long enough.
 * @param {State} state @param {State['scene']} scene @param {import('./play.js').SavedGame} saved @param {Answer} answer
 */
export function onSyncBoard(state, scene, saved, { body: board, failure }) {
  if (scene !== state.scene || scene.link || failure?.code === 'already_played') return;
  if (!board) return scheduleSync(state, QUIET_MS + (failure?.retryAfterMs ?? 0));
  if (sharedLength(saved.events, board.events) === saved.events.length) return;
  const seen = `${board.events.length} ${board.clock_ms} ${saved.savedAt}`;
  if (state.lastSeen?.seen !== seen) state.lastSeen = { seen, at: state.now.steady };
  const waited = state.now.steady - state.lastSeen.at;
  if (waited < QUIET_MS) return scheduleSync(state, QUIET_MS - waited);
  scene.play = new Play(saved);
  connect(state, saved);
}

/** Ends the sync, and schedules another, which finds out whether this one worked. @param {State} state */
export function stopSyncing(state) {
  state.leave({ ...state.scene, play: null, link: null });
  state.lastSeen = null;
  scheduleSync(state);
}
