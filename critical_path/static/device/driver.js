/** Runs the page's one machine: gives it inputs and the time, carries out its effects, and publishes its view. */

import { Machine } from '../machine/machine.js';
import { randomId, session } from './api.js';
import { watchBrowserEvents } from './browser-events.js';
import { browserEffects } from './effects.js';
import { inTile } from './host.js';
import { savedMe } from './session.js';

/** @import { Effects, Input } from '../machine/ports.js' */
/** @import { Change, Refusal, View } from './types.js' */

/** @type {Machine | undefined} */
let machine;
/** @type {Partial<Effects>} */
let effects;
/** @type {((view: View, change?: Change) => void)[]} */
const listeners = [];
/** @type {(() => void)[]} */
const awaitingDelivery = [];

/**
 * Call it once a page.
 * @param {string | null} puzzle
 * @param {Partial<Effects>} [socket] A page that plays brings the socket's effects, so that no other has to load them.
 */
export function startMachine(puzzle, socket) {
  const { hidden } = document;
  machine = new Machine({ puzzle, plays: !!socket, device: randomId(), hidden, inTile });
  const delivered = () => awaitingDelivery.splice(0).forEach((resolve) => resolve());
  effects = { ...browserEffects(give, puzzle, watchBrowserEvents(give)), ...socket, delivered };
  session.onWrongPlayer = () => give('refresh');
  session.isMidGame = () => ['starting', 'playing', 'won'].includes(currentView().phase);
  give('tick');
  return machine;
}

/** Listeners have been called by the time it returns. @param {Input} input @returns {Refusal | null} */
export function give(...input) {
  if (!machine) return null;
  const before = machine.view;
  const outcome = machine.take(input, { wall: Date.now(), steady: performance.now(), random: Math.random() });
  for (const [name, ...values] of outcome.effects) /** @type {Function | undefined} */ (effects[name])?.(...values);
  if (machine.view === before) return outcome.refusal;
  if (machine.view.phase === 'signed_out') session.why = machine.view.signedOut;
  for (const listener of listeners) listener(machine.view, outcome.change);
  return outcome.refusal;
}

/** @param {(view: View, change?: Change) => void} listener */
export const onView = (listener) => void listeners.push(listener);

/** Call it once the machine has started. */
export const currentView = () => /** @type {Machine} */ (machine).view;

export const load = () => void give('load', savedMe());

/** @returns {Promise<void>} Resolves once each of the player's receipts has had a try. */
export function deliverReceipts() {
  return new Promise((resolve) => {
    awaitingDelivery.push(resolve);
    give('deliver');
  });
}
