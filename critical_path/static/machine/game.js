/** What the player does: start, pause, resume and move. A move, the winning one too, waits for no network. */

import { stopSyncing } from './sync.js';
import { claim, connect, flush, ping, requestMissingHint } from './link.js';
import { hasRecord } from './offer.js';
import { Play } from './play.js';
import { fail, onTakenOver } from './player.js';
import { closingTimeOf } from './progress.js';
import { deliver, addStoredReceipts, waiting } from './receipts.js';
import { keyOf } from './state.js';
import { grantWin } from './win.js';

/** @import { Change, Refusal, ServerBoard } from '../device/types.js' */
/** @import { Move } from '../engine/attempt.js' */
/** @import { Stored } from './ports.js' */
/** @import { State } from './state.js' */

/** How long Resume waits for the server's board. */
const RESUME_WAIT_MS = 1000;
/** How long the socket has before HTTP is asked too: for a game that is here, and for one that is not. */
const FETCH_BOARD_AFTER_MS = { resume: 300, start: 2500 };

export const IDLE_MS = 60000;

/** Start, Resume, Play here and Replay. @param {State} state @param {string} [day] */
export function start(state, day) {
  const { me, scene, setup } = state;
  if (!me || state.is('loading', 'starting', 'playing', 'paused')) return;
  const { resumable, unfinished } = scene;
  state.leave({ phase: 'starting', day: setup.puzzle ? null : (day ?? scene.day ?? me.day), resumable, unfinished });
  state.emit('read', state.player, ['onStartGameRead', state.scene, false]);
}

/**
 * The second half of `start`, once the saved games have been read.
 * @param {State} state @param {State['scene']} scene @param {boolean} delivered Every receipt has just had its try.
 * @param {Stored} stored
 */
export function onStartGameRead(state, scene, delivered, stored) {
  if (scene !== state.scene || scene.link || !state.is('starting')) return;
  addStoredReceipts(state.outbox, stored);
  if (hasRecord(waiting(state.outbox), state.target)) {
    // Until the server has a puzzle's last win, it would deal that attempt again in place of a replay.
    if (state.setup.puzzle && !delivered) return deliver(state);
    return fail(state, { status: 0, code: state.setup.puzzle ? 'offline' : 'already_played' });
  }
  const saved = stored.games.find(({ key }) => key === keyOf(state.target));
  if (saved) scene.play = new Play(saved);
  connect(state, saved);
  waitForBoard(state);
}

/** @param {State} state */
export function pause(state) {
  const { scene } = state;
  scene.resuming = false;
  if (!state.is('playing')) return;
  scene.phase = 'paused';
  scene.play?.run(state.now, false);
  state.saveGame();
  ping(state);
}

/** @param {State} state */
export function resume(state) {
  const { scene } = state;
  if (!state.is('paused') || scene.resuming) return;
  scene.resuming = true;
  if (!scene.link) return continuePlay(state);
  claim(state);
  waitForBoard(state);
}

/** Shows the board and starts the clock, once the server's board has come or the wait for it has run out. @param {State} state */
export function continuePlay(state) {
  const { scene, hidden } = state;
  if (!scene.play || !(state.is('starting') || scene.resuming)) return;
  state.about = scene.play.about;
  scene.resuming = false;
  scene.phase = hidden ? 'paused' : 'playing';
  scene.play.run(state.now, !hidden);
  state.emit('wake', 'idle', IDLE_MS);
}

/** @param {State} state @param {Move | ['undo' | 'redo']} action @returns {Refusal | null} */
export function move(state, action) {
  const { play, link, day } = state.scene;
  if (!play || !state.is('playing')) return 'not_playing';
  if (action[0] === 'turn' && play.log.pins[action[1]]) return 'pinned';
  if (action[0] === 'hint' && link?.status !== 'online') return 'needs_network';
  const path_length_at_undo = play.pathLength;
  const made = play.make(state.now, action);
  if (!made) return 'nothing';
  if (action[0] === 'undo' && day) state.emit('track', 'undo_tapped', { path_length_at_undo });
  if (link?.claimedAt) link.claimedAt = state.now.wall;
  state.change = changeOf(made);
  advance(state, play);
  return null;
}

/**
 * The server's board has come, by the socket or by HTTP.
 * @param {State} state @param {ServerBoard} board
 */
export function onServerBoard(state, board) {
  const { scene, me, now } = state;
  if (!me) return;
  if (!scene.play && board.day && !board.events.length && !board.clock_ms) {
    const properties = { node_count: board.size ** 2, puzzle_date: board.day, theme_active: me.theme };
    state.emit('track', 'puzzle_started', properties);
  }
  if (!scene.play?.isOf(board)) {
    scene.play = new Play(board);
    scene.play.run(now, state.is('playing'));
  }
  const { play } = scene;
  play.about.device = scene.link?.device;
  if (board.day) play.about.closesAt ??= closingTimeOf(me, board.day);
  play.reconcile(now, board);
  continuePlay(state);
  ping(state);
  requestMissingHint(state);
  advance(state, play);
}

/** Another tab of this browser has started a game. @param {State} state @param {string} game */
export function claimed(state, game) {
  if (game !== state.gameName) return;
  if (state.is('starting', 'playing', 'paused')) onTakenOver(state);
  else if (state.is('ready', 'taken_over')) stopSyncing(state);
}

/** @param {State} state */
export function leaving(state) {
  pause(state);
  const { play, day } = state.scene;
  if (!play || !day || !state.is('paused')) return;
  const { events, tiles } = play.log;
  const nodes_tapped = new Set(events.filter(([kind]) => kind === 'turn').map((event) => event[3])).size;
  const elapsed_seconds = Math.floor(play.elapsedMs(state.now) / 1000);
  state.emit('track', 'puzzle_abandoned', { elapsed_seconds, nodes_tapped, total_nodes: tiles.length });
}

/** @param {State} state */
function waitForBoard(state) {
  const { play } = state.scene;
  state.emit('wake', 'fetchBoard', play ? FETCH_BOARD_AFTER_MS.resume : FETCH_BOARD_AFTER_MS.start);
  state.emit('wake', 'continuePlay', play && RESUME_WAIT_MS);
}

/** The log has changed: grants the win if it solves the board, and otherwise saves and sends it. @param {State} state @param {Play} play */
function advance(state, play) {
  if (play.log.solved) return grantWin(state, play);
  state.saveGame();
  flush(state);
  state.emit('wake', 'idle', IDLE_MS);
}

/** @param {Move} move @returns {Change | undefined} */
function changeOf(move) {
  if (move[0] === 'turn') return { kind: 'turn', tile: move[1], quarters: move[2] };
  if (move[0] === 'pin') return { kind: 'pin', tile: move[1], on: move[2] };
  return move[0] === 'reset' ? { kind: 'reset' } : undefined;
}
