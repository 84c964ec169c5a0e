/** The state of one page, and the few operations on it that every part of the machine needs. */

import { backOffMs } from './back-off.js';
import { DeliveryQueue } from './delivery.js';

/** @import { Change, Me, Phase, Result, Save, SignedOut, View } from '../device/types.js' */
/** @import { Effect, Input, Moment, Receipt, Setup, Stored } from './ports.js' */

/** @type {Input[0][]} */
const SOCKET_TIMERS = ['dial', 'ping', 'showOffline', 'linkTimedOut'];

/** @param {{day?: string | null, puzzle?: string | null}} game */
export const keyOf = ({ day, puzzle }) => (puzzle ? `puzzle:${puzzle}` : `day:${day}`);

/** What belongs to the screen on show, and goes with it. */
class Scene {
  /** @type {Phase} */
  phase = 'loading';
  /** @type {View['error']} */
  error = null;
  /** @type {SignedOut} */
  signedOut = null;
  /** @type {string | null} */
  day = null;
  /** @type {string | null} */
  unfinished = null;
  resumable = false;
  resuming = false;
  needsNetwork = false;
  /** @type {Result | null} */
  result = null;
  /** @type {Save | null} */
  save = null;
  /** @type {View['comparison']} */
  comparison = null;
  /** @type {View['events']} */
  events = null;
  /** @type {View['board']} The solved board, when there is no `play`. */
  board = null;
  /** @type {import('./play.js').Play | null} */
  play = null;
  /** @type {import('./link.js').Link | null} */
  link = null;
  /** @type {{receipt: Receipt, before: Me, offline: boolean, shownUntil: number} | null} The win made here. */
  win = null;
}

/** One player's wins, on their way to the server. */
export class Outbox {
  /** @type {Receipt[]} */
  receipts = [];
  /** @type {DeliveryQueue<Receipt>} */
  queue = new DeliveryQueue();
  /** @type {Set<string>} The receipts that have had their verdict, so that an old read of the disk cannot bring them back. */
  answered = new Set();
  /** @type {Result[]} Confirmed while this page was open, and so perhaps newer than an answer of `/api/me`. */
  confirmed = [];
  /** A receipt is not on the disk yet. */
  writing = false;
  /** @type {Stored['correction']} */
  correction = null;
}

export class State {
  /** @type {Moment} */
  now = { wall: 0, steady: 0, random: 0 };
  /** @type {Effect[]} What the current input has asked for. */
  effects = [];
  /** @type {Change | undefined} What the current input did to the board. */
  change;
  /** @type {Me | null} The server's last answer about the player, which the device also saves. */
  copy = null;
  /** @type {Me | null} The same, moved on to today, and with the wins that are still being saved. */
  me = null;
  /** Counts the requests for who is signed in, so that the answer to an earlier one can be ignored. */
  identifyCount = 0;
  identifyFailures = 0;
  /** The last of those requests did not reach the server. */
  unreachable = false;
  /** @type {Me | null} The `me` whose day was last seen to end, so that the server is asked only once at midnight. */
  expiredMe = null;
  /** @type {{title?: string | null, lesson?: string | null}} */
  about = {};
  /** @type {{seen: string, at: number} | null} The server's attempt, and since when it has not changed. */
  lastSeen = null;
  storageDenied = false;
  scene = new Scene();
  outbox = new Outbox();

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    this.hidden = setup.hidden;
  }

  get player() {
    return this.me?.player.id ?? '';
  }

  /** The game on show, as requests name it. */
  get target() {
    const { puzzle } = this.setup;
    return puzzle ? { puzzle } : { day: this.scene.day };
  }

  /** The game on show, as other tabs know it. */
  get gameName() {
    return `${this.player} ${keyOf(this.target)}`;
  }

  /** @param {Phase[]} phases */
  is(...phases) {
    return phases.includes(this.scene.phase);
  }

  /** @param {Effect} effect */
  emit(...effect) {
    this.effects.push(effect);
  }

  /** @param {Input[0]} timer @param {number} failures @param {number} [atLeastMs] What the server asked for. */
  backOff(timer, failures, atLeastMs = 0) {
    this.emit('wake', timer, atLeastMs + backOffMs(failures, this.now.random));
  }

  refresh() {
    this.emit('identify', ['onIdentity', ++this.identifyCount]);
  }

  /** Goes to another screen. What is saved of a game stays. @param {Partial<Scene>} scene */
  leave(scene) {
    this.hangUp();
    this.scene = Object.assign(new Scene(), scene);
  }

  hangUp() {
    const { link } = this.scene;
    if (!link) return;
    link.socket = 'closed';
    link.sent = -1;
    link.expecting = false;
    this.emit('hangUp');
    for (const timer of SOCKET_TIMERS) this.emit('wake', timer, null);
  }

  /** Closes the socket, and dials no more for this screen. */
  unlink() {
    this.hangUp();
    this.scene.link = null;
  }

  saveGame() {
    const { play } = this.scene;
    if (play) this.emit('put', this.player, 'games', play.saved(this.now));
  }
}
