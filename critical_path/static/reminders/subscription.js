/** This browser's push subscription, and what may stand in its way. */

import { api } from '../device/api.js';
import { STORAGE_PREFIX, address, isLeftToHost } from '../device/config.js';
import { registerServiceWorker } from '../device/language.js';
import { embedded } from '../device/host.js';
import { deviceStorage } from '../device/web-storage.js';

/**
 * The answer of every reminder route.
 * @typedef {object} Reminder
 * @property {boolean} enabled
 * @property {string} time
 * @property {string | null} time_zone
 * @property {string | null} quiet_from
 * @property {string | null} quiet_until
 * @property {string | null} next_at
 * @property {string[]} devices Their endpoints.
 * @property {string} public_key
 */

const DEVICES = '/api/reminder/devices';
const TIMEOUT_MS = 30000;

/** @param {string} player */
const wantedKey = (player) => `${player}:reminded`;

/** @param {string} player Whether they asked to be reminded on this device. */
const isWantedHere = (player) => !!deviceStorage.get(wantedKey(player));

/** @returns {'framed' | 'insecure' | 'homeScreen' | 'unsupported' | 'denied' | null} */
export function obstacle() {
  if (embedded) return 'framed';
  if (!isSecureContext) return 'insecure';
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator)) {
    // An iPad says that it is a Mac, and is told apart by its touch screen.
    const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    return apple && !matchMedia('(display-mode: standalone)').matches ? 'homeScreen' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'denied' : null;
}

/** Under a path, the page may belong to the host's own service worker until ours is there. */
async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(address('/'));
  return registration?.scope === location.origin + address('/') ? registration : null;
}

/** `serviceWorker.ready` would settle for the host's. */
async function activeRegistration() {
  const registration = await registerServiceWorker();
  const coming = registration.installing ?? registration.waiting;
  while (!registration.active && coming && coming.state !== 'redundant') {
    await new Promise((resolve) => coming.addEventListener('statechange', resolve, { once: true }));
  }
  return registration;
}

async function current() {
  try {
    return (await (await ownRegistration())?.pushManager.getSubscription()) ?? null;
  } catch {
    return null;
  }
}

/** @param {string} base64url */
const bytesOf = (base64url) =>
  Uint8Array.from(atob(base64url.replace(/-/g, '+').replace(/_/g, '/')), (letter) => letter.charCodeAt(0));

/** @param {Reminder} reminder Whether the server has this browser's subscription, under the key that it now uses. */
export async function isSubscribed(reminder) {
  const subscription = await current();
  if (!subscription || !reminder.devices.includes(subscription.endpoint)) return false;
  const key = new Uint8Array(subscription.options.applicationServerKey ?? []);
  return key.join() === bytesOf(reminder.public_key).join();
}

/** One that the server does not have may be dead at the push service, so it is never offered again. @param {string} key */
async function freshSubscription(key) {
  const { pushManager } = await activeRegistration();
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
}

/**
 * A browser has one subscription, so its tabs, and Settings and the page's own renewal, take turns.
 * @template T @param {() => Promise<T>} work @returns {Promise<T>}
 */
const inTurn = async (work) => await navigator.locks.request(`${STORAGE_PREFIX}subscription`, work);

/** @param {string} player @returns {Promise<Reminder>} */
const reminderOf = (player) => api('GET', '/api/reminder', undefined, { player });

/** @param {string} player @param {Reminder} reminder As the server has it now. @returns {Promise<Reminder>} */
async function join(player, reminder) {
  if (await isSubscribed(reminder)) return reminder;
  // A browser with no push service, or no service worker, would wait for ever.
  const late = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MS, new Error('No push service answered.')));
  return api('POST', DEVICES, await Promise.race([freshSubscription(reminder.public_key), late]), { player });
}

/** Call it once permission is granted. @param {string} player */
export function subscribe(player) {
  return inTurn(async () => {
    const reminder = await join(player, await reminderOf(player));
    deviceStorage.set(wantedKey(player), true);
    return reminder;
  });
}

/** @param {string} player @returns {Promise<Reminder>} */
export function unsubscribe(player) {
  return inTurn(async () => {
    const subscription = await current();
    // First, or a lost answer would look like a dropped subscription, and be renewed.
    deviceStorage.set(wantedKey(player), null);
    const reminder = await api('DELETE', DEVICES, { endpoint: subscription?.endpoint ?? '' }, { player });
    await subscription?.unsubscribe().catch(() => {});
    return reminder;
  });
}

/**
 * No reminder comes to a device that its player has left. Their next visit here subscribes again.
 * @param {string} player
 */
export async function suspendSubscription(player) {
  const subscription = isWantedHere(player) && (await current());
  if (!subscription) return;
  // Either is enough: the server drops an endpoint that the push service no longer knows.
  const failure = await api('DELETE', DEVICES, { endpoint: subscription.endpoint }, { player }).catch((error) => error);
  // Whoever has signed in since may have the subscription now.
  if (failure.code !== 'wrong_player') await subscription.unsubscribe().catch(() => {});
}

/** A new password drops every device that is not known to be this session's. @param {string} player */
export async function rebindSubscription(player) {
  if (!isWantedHere(player)) return;
  await inTurn(async () => {
    const subscription = await current();
    if (subscription) await api('POST', DEVICES, subscription, { player });
  });
}

/**
 * Subscribes afresh when the push service or the server has dropped this browser's subscription.
 * @param {Pick<import('../device/types.js').Me, 'player'>} me
 * @returns {Promise<Reminder | null>} Null if this browser is not to be reminded.
 */
export async function renewSubscription({ player }) {
  if (isLeftToHost(player, 'reminders') || isLeftToHost(player, 'push')) return null;
  if (obstacle() || Notification.permission !== 'granted') return null;
  return inTurn(async () => {
    if (!isWantedHere(player.id)) return null;
    const reminder = await reminderOf(player.id);
    return reminder.enabled ? join(player.id, reminder) : reminder;
  });
}
