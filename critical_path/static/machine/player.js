/** Follows who is signed in and what their day is, and changes the screen when it no longer fits them. */

import { runOf } from '../engine/score.js';
import { scheduleSync } from './sync.js';
import { dailyOffer, hasRecord, isExpired, playable } from './offer.js';
import { advancedToToday, withWin } from './progress.js';
import { deliver, noteCorrection, addStoredReceipts, waiting } from './receipts.js';
import { keyOf, Outbox } from './state.js';
import { finishByReceipt } from './win.js';

/** @import { Me, SignedOut } from '../device/types.js' */
/** @import { Failure, Identity, Stored } from './ports.js' */
/** @import { State } from './state.js' */

const USE_SAVED_ME_AFTER_MS = 3000;
const POLL_MS = 5000;

/** Starts afresh. @param {State} state @param {Me | null} [copy] The device's saved copy of the player. */
export function load(state, copy = state.copy) {
  state.copy = copy;
  state.leave({ signedOut: state.scene.signedOut });
  state.refresh();
  state.emit('wake', 'useSavedMe', USE_SAVED_ME_AFTER_MS);
}

/** The server is slow, so the page opens with what the device knows. @param {State} state */
export function useSavedMe(state) {
  if (state.is('loading')) readSavedMe(state);
}

/** The server has said who is signed in, or could not be asked. @param {State} state @param {number} identifyCount @param {Identity} identity */
export function onIdentity(state, identifyCount, { me, failure, why, signedInHere, puzzle }) {
  // The sign-in form may still be showing a recovery code. It calls `load` when it is done.
  if (identifyCount !== state.identifyCount || (state.is('signed_out') && signedInHere)) return;
  state.identifyCount++;
  state.unreachable = failure?.code === 'offline';
  if (failure) {
    state.backOff('refresh', ++state.identifyFailures, failure.retryAfterMs);
    if (state.copy) readSavedMe(state);
    else if (state.is('loading', 'error')) fail(state, failure);
    return;
  }
  state.identifyFailures = 0;
  state.emit('wake', 'refresh', null);
  state.emit('wake', 'useSavedMe', null);
  if (puzzle) state.about = { ...state.about, title: puzzle.title };
  if (!me) return signOut(state, why);
  // A player who was passed on by another page has the moment already.
  const fresh = { ...me, next_day_at: me.next_day_at ?? state.now.wall + me.next_day_in_ms };
  state.emit('read', me.player.id, ['onPlayerRead', state.identifyCount, fresh, !!puzzle?.started]);
}

/**
 * The player is known, and so is what this device has stored for them. Shows the screen that fits both.
 * @param {State} state @param {number} identifyCount @param {Me} latest
 * @param {boolean} begun The page's practice puzzle has been begun, on any device.
 * @param {Stored} stored
 */
export function onPlayerRead(state, identifyCount, latest, begun, stored) {
  if (identifyCount !== state.identifyCount) return;
  const { scene, now, setup } = state;
  const samePlayer = latest.player.id === state.player;
  if (!samePlayer) forgetPlayer(state);
  const { outbox } = state;
  if (!latest.stale) state.copy = latest;
  state.emit('keepMe', state.copy);
  addStoredReceipts(outbox, stored);
  const dayBefore = state.me?.day;
  const me = [...outbox.confirmed, ...waiting(outbox).map(({ result }) => result)].reduce(withWin, latest);
  state.me = me;
  const over = stored.games.filter((game) => isExpired(me, game, now.wall) && game.key !== scene.play?.about.key);
  for (const { key } of over) state.emit('remove', me.player.id, 'games', key);
  // After a failure the receipts have a timer of their own, which heeds the server's wish for a wait.
  if (!outbox.queue.failures || scene.save === 'sign_in_needed') deliver(state);
  if (samePlayer && isScreenCurrent(state, me)) return void (state.is('taken_over') && !me.stale && poll(state));

  const { puzzle } = setup;
  const resumable =
    !!puzzle && (begun || hasRecord(stored.games, { puzzle })) && !hasRecord(waiting(outbox), { puzzle });
  const offer = puzzle
    ? { phase: /** @type {const} */ ('ready'), resumable }
    : dailyOffer(me, stored, waiting(outbox), now.wall);
  const sameScreen = samePlayer && offer.phase === scene.phase && me.day === dayBefore;
  state.leave(offer);
  state.scene.needsNetwork = state.unreachable && !hasRecord(stored.games, state.target);
  if (sameScreen && (scene.phase === 'ready' || scene.save === 'duplicate')) state.scene.save = scene.save;
  // Beside today's result, word that some earlier win did not count would be read as being about this one.
  if (setup.plays && outbox.correction && (state.is('ready') || outbox.correction === 'duplicate')) {
    state.scene.save = outbox.correction;
    noteCorrection(state, null);
  }
  if (state.scene.resumable) scheduleSync(state);
}

/** The game on show cannot go on here. @param {State} state @param {Failure} failure */
export function fail(state, failure) {
  const { code, status, retryAfterMs = 0 } = failure;
  const { day, play } = state.scene;
  if (state.is('won')) return finishByReceipt(state);
  if (code === 'already_played') state.emit('remove', state.player, 'games', keyOf(state.target));
  if (['already_played', 'sign_in_needed', 'wrong_player'].includes(code) || (code === 'day_over' && !play)) {
    return load(state);
  }
  const busy = status === 429 || status >= 500;
  const error = code === 'offline' || code === 'no_such_puzzle' ? code : busy ? 'store_down' : 'unexpected';
  state.leave({ phase: 'error', error, day });
  if (state.me && (busy || code === 'offline')) state.emit('wake', 'refresh', POLL_MS + retryAfterMs);
}

/** Another tab or device has the game. Every move that was made here is saved already. @param {State} state */
export function onTakenOver(state) {
  if (state.is('won')) return finishByReceipt(state);
  state.leave({ phase: 'taken_over', day: state.scene.day });
  poll(state);
  scheduleSync(state);
}

/**
 * The server has saved a choice, such as a theme or a language.
 * @param {State} state @param {string} player Who made it. @param {Partial<Me>} changes
 */
export function accountChanged(state, player, changes) {
  if (!state.me || !state.copy || player !== state.player) return;
  state.me = { ...state.me, ...changes };
  state.emit('keepMe', (state.copy = { ...state.copy, ...changes }));
  // An answer that was on its way before the choice would undo it.
  state.refresh();
}

/** @param {State} state */
function poll(state) {
  if (!state.hidden) state.emit('wake', 'refresh', POLL_MS);
}

/** @param {State} state */
function readSavedMe(state) {
  if (!state.copy) return;
  const me = { ...advancedToToday(state.copy, state.now.wall), stale: true };
  state.emit('read', me.player.id, ['onPlayerRead', state.identifyCount, me, false]);
}

/** @param {State} state @param {SignedOut} [why] */
function signOut(state, why) {
  const { scene } = state;
  scene.signedOut = why ?? (state.copy ? 'session_ended' : scene.signedOut);
  if (!state.is('signed_out')) state.emit('signInNeeded');
  state.emit('keepMe', (state.copy = null));
  // A win that is not saved yet stays on show, with a request to sign in.
  if (state.me && state.is('won') && waiting(state.outbox).length) {
    state.me = { ...state.me, stale: false };
    return finishByReceipt(state);
  }
  forgetPlayer(state);
  state.leave({ phase: 'signed_out', signedOut: scene.signedOut });
}

/** Their game and receipts stay on the disk until they are back. @param {State} state */
function forgetPlayer(state) {
  if (state.is('playing')) state.saveGame();
  state.me = null;
  state.outbox = new Outbox();
  state.emit('delivered');
}

/** Whether the screen on show is still right for this player's day. @param {State} state @param {Me} me */
function isScreenCurrent(state, me) {
  const { day, error, win } = state.scene;
  if (win) return !day || day >= me.day || state.now.wall < win.shownUntil;
  if (state.is('playing')) return !day || !runOf(me.runs, day);
  if (state.is('paused', 'taken_over')) return !day || playable(me, day, state.now.wall);
  return state.is('starting') || (error === 'offline' && !!me.stale);
}
