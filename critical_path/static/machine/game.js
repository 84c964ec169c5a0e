/** What the player does: start, pause, resume and move. A move, the winning one too, waits for no network. */

import { stopHandingIn } from './hand-in.js';
import { claim, connect, flush, ping, recallHint } from './link.js';
import { closingOf, holds } from './offer.js';
import { Play } from './play.js';
import { fail, giveWay } from './player.js';
import { deliver, restock, waiting } from './receipts.js';
import { keyOf } from './state.js';
import { grantWin } from './win.js';

/** @import { Change, Refusal, ServerBoard } from '../device/types.js' */
/** @import { Move } from '../engine/attempt.js' */
/** @import { Stored } from './ports.js' */
/** @import { State } from './state.js' */

/** How long Resume waits for the server's board. */
const PATIENCE_MS = 1000;
/** How long the socket has before HTTP is asked too: for a game that is here, and for one that is not. */
const PEEK_MS = { resume: 300, start: 2500 };

export const IDLE_MS = 60000;

/** Start, Resume, Play here and Replay. @param {State} state @param {string} [day] */
export function start(state, day) {
  const { me, scene, setup } = state;
  if (!me || state.is('loading', 'starting', 'playing', 'paused')) return;
  const { resumable, unfinished } = scene;
  state.leave({ phase: 'starting', day: setup.puzzle ? null : (day ?? scene.day ?? me.day), resumable, unfinished });
  state.emit('read', state.player, ['startFrom', state.scene, false]);
}

/** @param {State} state @param {State['scene']} scene @param {boolean} delivered @param {Stored} stored */
export function startFrom(state, scene, delivered, stored) {
  if (scene !== state.scene || scene.link || !state.is('starting')) return;
  restock(state.outbox, stored);
  if (holds(waiting(state.outbox), state.target)) {
    // Until the server has a puzzle's last win, it would deal that attempt again in place of a replay.
    if (state.setup.puzzle && !delivered) return deliver(state);
    return fail(state, { status: 0, code: state.setup.puzzle ? 'offline' : 'already_played' });
  }
  const saved = stored.games.find(({ key }) => key === keyOf(state.target));
  if (saved) scene.play = new Play(saved);
  connect(state, saved);
  awaitBoard(state);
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
  if (!scene.link) return goOn(state);
  claim(state);
  awaitBoard(state);
}

/** The wait for the server's board is over, with it or without. @param {State} state */
export function goOn(state) {
  const { scene, hidden } = state;
  if (!scene.play || !(state.is('starting') || scene.resuming)) return;
  state.about = scene.play.about;
  scene.resuming = false;
  scene.phase = hidden ? 'paused' : 'playing';
  scene.play.run(state.now, !hidden);
  state.emit('wake', 'idle', IDLE_MS);
}

/** @param {State} state @param {Move | ['undo' | 'redo']} wish @returns {Refusal | null} */
export function move(state, wish) {
  const { play, link, day } = state.scene;
  if (!play || !state.is('playing')) return 'not_playing';
  if (wish[0] === 'turn' && play.log.pins[wish[1]]) return 'pinned';
  if (wish[0] === 'hint' && link?.status !== 'online') return 'needs_network';
  const path_length_at_undo = play.pathLength;
  const made = play.make(state.now, wish);
  if (!made) return 'nothing';
  if (wish[0] === 'undo' && day) state.emit('track', 'undo_tapped', { path_length_at_undo });
  if (link?.claimedAt) link.claimedAt = state.now.wall;
  state.change = changeOf(made);
  advance(state, play);
  return null;
}

/**
 * The server's board has come, by the socket or by HTTP.
 * @param {State} state @param {ServerBoard} board
 */
export function follow(state, board) {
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
  if (board.day) play.about.closesAt ??= closingOf(me, board.day);
  play.follow(now, board);
  goOn(state);
  ping(state);
  recallHint(state);
  advance(state, play);
}

/** Another tab of this browser has started a game. @param {State} state @param {string} game */
export function claimed(state, game) {
  if (game !== state.gameName) return;
  if (state.is('starting', 'playing', 'paused')) giveWay(state);
  else if (state.is('ready', 'taken_over')) stopHandingIn(state);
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
function awaitBoard(state) {
  const { play } = state.scene;
  state.emit('wake', 'peek', play ? PEEK_MS.resume : PEEK_MS.start);
  state.emit('wake', 'goOn', play && PATIENCE_MS);
}

/** @param {State} state @param {Play} play */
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
