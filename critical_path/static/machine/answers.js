/** What the server says about the game in play: the socket's messages and closes, and the board over HTTP. */

import { onServerBoard, continuePlay } from './game.js';
import { isSyncing, stopSyncing } from './sync.js';
import { dial, expectAnswer, onLinkAlive, isClaiming, ping, redialLater } from './link.js';
import { fail, onTakenOver } from './player.js';
import { confirm } from './receipts.js';
import { finishByReceipt } from './win.js';

/** @import { ServerBoard } from '../device/types.js' */
/** @import { Link } from './link.js' */
/** @import { Answer } from './ports.js' */
/** @import { State } from './state.js' */

const CLOSE = { tooBig: 1009, badMessage: 4400, signIn: 4401, takenOver: 4409, upgrade: 4426, tooMany: 4429 };
const FINAL_ERRORS = ['already_played', 'no_such_puzzle'];
const MOST_REFUSALS = 3;

/** @param {State} state @param {[string, ...any[]]} message */
export function received(state, [name, value, hint]) {
  const { link, play, win } = state.scene;
  if (!link) return;
  onLinkAlive(state, link);
  // The board comes next.
  if (name === 'welcome') expectAnswer(state, link);
  else if (name === 'board') onSocketBoard(state, link, value);
  else if (name === 'error') onServerError(state, link, value.code);
  else if (name === 'solved' && win) confirm(state, win.receipt, value);
  else if (name === 'net' && isSyncing(state) && value >= link.sent) stopSyncing(state);
  // A covered board shows no hint. Resume asks for it again.
  else if (name === 'hint' && state.is('playing') && play?.show(state.now, value, hint)) {
    state.saveGame();
    ping(state);
  }
}

/** @param {State} state @param {number} code 0 when the link fell silent, or the device is offline. */
export function closed(state, code = 0) {
  const { link } = state.scene;
  if (!link) return;
  if (state.is('won')) return finishByReceipt(state);
  if (isSyncing(state)) return stopSyncing(state);
  // A socket that lost the game before Resume was pressed says nothing about that claim.
  if (code === CLOSE.takenOver) return isClaiming(state, link) ? dial(state) : onTakenOver(state);
  if (code === CLOSE.signIn) state.refresh();
  if (code === CLOSE.upgrade && !state.storageDenied) state.emit('upgrade');
  if (code === CLOSE.tooMany) link.failures += 4;
  fetchBoard(state);
  if ([CLOSE.tooBig, CLOSE.badMessage, CLOSE.upgrade].includes(code)) abandonSocket(state, link);
  else redialLater(state, link, code ? 'reconnecting' : 'offline');
}

/** Asks for the board by HTTP too, when the socket is blocked or slow. That takes the game from nobody. @param {State} state */
export function fetchBoard(state) {
  const { link, resuming } = state.scene;
  if (!link || link.isFetchingBoard || !(resuming || state.is('starting'))) return;
  link.isFetchingBoard = true;
  state.emit('request', state.player, '/api/attempts', state.target, ['onBoardFetched', link, link.boards]);
}

/** @param {State} state @param {Link} link @param {number} boards @param {Answer} answer */
export function onBoardFetched(state, link, boards, { body, failure }) {
  const { scene } = state;
  link.isFetchingBoard = false;
  if (link !== scene.link || link.boards !== boards || scene.win) return;
  if (failure && (!scene.play || FINAL_ERRORS.includes(failure.code))) return fail(state, failure);
  if (failure) return link.socket === 'closed' ? continuePlay(state) : undefined;
  if (!scene.play) link.status = 'http';
  onServerBoard(state, body);
  if (link.isAbandoned) state.unlink();
}

/** @param {State} state @param {Link} link @param {ServerBoard} board */
function onSocketBoard(state, link, board) {
  if (state.is('won')) return finishByReceipt(state);
  Object.assign(link, { status: 'online', sent: board.events.length, claimedAt: null, failures: 0 });
  link.boards++;
  onServerBoard(state, board);
  if (isSyncing(state) && link.sent === board.events.length) stopSyncing(state);
}

/** @param {State} state @param {Link} link @param {string} code */
function onServerError(state, link, code) {
  if (state.is('won')) return finishByReceipt(state);
  if (FINAL_ERRORS.includes(code) || (code === 'day_over' && !state.scene.play))
    return fail(state, { status: 409, code });
  if (isSyncing(state)) return stopSyncing(state);
  if (code === 'day_over') {
    // A receipt counts in any case, and a change of time zone may reopen the day. So play goes on, and asks again later.
    link.failures += 3;
    continuePlay(state);
    redialLater(state, link, 'http');
  } else if (++link.refusals >= MOST_REFUSALS) {
    // A fresh board follows a refusal, and the logs are compared. A server that keeps refusing would make that a loop.
    abandonSocket(state, link);
  }
}

/** The game goes on without a socket, and finishes by receipt. @param {State} state @param {Link} link */
function abandonSocket(state, link) {
  link.isAbandoned = true;
  if (state.scene.play) state.unlink();
  else state.hangUp();
}
