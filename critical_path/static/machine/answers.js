/** What the server says about the game in play: the socket's messages and closes, and the board over HTTP. */

import { follow, goOn } from './game.js';
import { isHandingIn, stopHandingIn } from './hand-in.js';
import { dial, heard, isClaiming, ping, redialLater, sendStart } from './link.js';
import { fail, giveWay } from './player.js';
import { confirm } from './receipts.js';
import { finishByReceipt } from './win.js';

/** @import { ServerBoard } from '../device/types.js' */
/** @import { Link } from './link.js' */
/** @import { Answer } from './ports.js' */
/** @import { State } from './state.js' */

const CLOSE = { tooBig: 1009, badMessage: 4400, signIn: 4401, takenOver: 4409, upgrade: 4426, tooMany: 4429 };
const ENDINGS = ['already_played', 'no_such_puzzle'];
const MOST_REFUSALS = 3;

/** @param {State} state @param {[string, ...any[]]} message */
export function received(state, [name, value, hint]) {
  const { link, play, win } = state.scene;
  if (!link) return;
  heard(state, link);
  if (name === 'welcome') {
    if ((value.player ?? state.player) === state.player) sendStart(state, link);
    else closed(state, CLOSE.signIn);
  } else if (name === 'board') takeBoard(state, link, value);
  else if (name === 'error') refused(state, link, value.code);
  else if (name === 'solved' && win) confirm(state, win.receipt, value);
  else if (name === 'net' && isHandingIn(state) && value >= link.sent) stopHandingIn(state);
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
  if (isHandingIn(state)) return stopHandingIn(state);
  // A socket that lost the game before Resume was pressed says nothing about that claim.
  if (code === CLOSE.takenOver) return isClaiming(state, link) ? dial(state) : giveWay(state);
  if (code === CLOSE.signIn) state.refresh();
  if (code === CLOSE.upgrade && !state.storageDenied) state.emit('upgrade');
  if (code === CLOSE.tooMany) link.failures += 4;
  peek(state);
  if ([CLOSE.tooBig, CLOSE.badMessage, CLOSE.upgrade].includes(code)) giveUp(state, link);
  else redialLater(state, link, code ? 'reconnecting' : 'offline');
}

/** Asks for the board by HTTP too, when the socket is blocked or slow. That takes the game from nobody. @param {State} state */
export function peek(state) {
  const { link, resuming } = state.scene;
  if (!link || link.peeking || !(resuming || state.is('starting'))) return;
  link.peeking = true;
  state.emit('request', state.player, '/api/attempts', state.target, ['peeked', link, link.boards]);
}

/** @param {State} state @param {Link} link @param {number} boards @param {Answer} answer */
export function peeked(state, link, boards, { body, failure }) {
  const { scene } = state;
  link.peeking = false;
  if (link !== scene.link || link.boards !== boards || scene.win) return;
  if (failure && (!scene.play || ENDINGS.includes(failure.code))) return fail(state, failure);
  if (failure) return link.socket === 'closed' ? goOn(state) : undefined;
  if (!scene.play) link.status = 'http';
  follow(state, body);
  if (link.givenUp) state.unlink();
}

/** @param {State} state @param {Link} link @param {ServerBoard} board */
function takeBoard(state, link, board) {
  if (state.is('won')) return finishByReceipt(state);
  Object.assign(link, { status: 'online', sent: board.events.length, claimedAt: null, failures: 0 });
  link.boards++;
  follow(state, board);
  if (isHandingIn(state) && link.sent === board.events.length) stopHandingIn(state);
}

/** @param {State} state @param {Link} link @param {string} code */
function refused(state, link, code) {
  if (code === 'unknown_message') return;
  if (state.is('won')) return finishByReceipt(state);
  if (ENDINGS.includes(code) || (code === 'day_over' && !state.scene.play)) return fail(state, { status: 409, code });
  if (isHandingIn(state)) return stopHandingIn(state);
  if (code === 'day_over') {
    // One node's clock may be wrong, and a receipt counts in any case. So the game goes on, and asks again later.
    link.failures += 3;
    goOn(state);
    redialLater(state, link, 'http');
  } else if (++link.refusals >= MOST_REFUSALS) {
    // A fresh board follows a refusal, and the logs are compared. A server that keeps refusing would make that a loop.
    giveUp(state, link);
  }
}

/** The game goes on without a socket, and finishes by receipt. @param {State} state @param {Link} link */
function giveUp(state, link) {
  link.givenUp = true;
  if (state.scene.play) state.unlink();
  else state.hangUp();
}
