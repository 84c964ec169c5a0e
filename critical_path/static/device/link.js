/** The client's side of the socket protocol: it keeps the server's copy of one attempt in step with the device's. */

import { api, randomId, session } from './api.js';
import { Socket } from './socket.js';
import { tabStorage } from './web-storage.js';

/** @import { Hint, Result, ServerBoard } from './types.js' */

const DEVICE = randomId();
const HTTP_AFTER_MS = 2500;
const PING_MS = 15000;
const RECENT_MOVE_MS = 30000;
const MOST_REFUSALS = 3;

/**
 * @typedef {object} LinkOwner
 * @property {() => import('./play.js').Play | null} play
 * @property {(board: ServerBoard) => void} board Merge it into the play.
 * @property {(hint: Hint) => void} hint
 * @property {(result: Result) => void} solved
 * @property {(reason: string) => void} ended The game cannot go on here: `taken_over`, or an error's code.
 * @property {() => void} lost
 * @property {() => boolean} mayReload False while a reload would lose the game.
 * @property {(state: import('./types.js').Link) => void} changed
 */

export class Link {
  /** How many events the server has been given on this socket; -1 until it has given its board. */
  #sent = -1;
  #welcomed = false;
  /** The player asked for the game here, and the server has not heard of that yet. */
  #claiming = true;
  #touchedAt = Date.now();
  #refusals = 0;
  #left = false;
  #askedByHttp = false;
  #httpTimer = setTimeout(() => this.#startByHttp(), HTTP_AFTER_MS);
  #pings = setInterval(() => this.ping(), PING_MS);
  #socket = new Socket({
    opened: () =>
      this.#socket.send(['hello', { protocol: 1, device: DEVICE, ...(session.token && { token: session.token }) }]),
    received: (name, ...values) => this.#received(name, values),
    closed: (code) => this.#closed(code),
    changed: (state) => this.#owner.changed(state),
  });
  #target;
  #player;
  #owner;

  /** @param {import('./play.js').Target} target @param {string} player @param {LinkOwner} owner */
  constructor(target, player, owner) {
    this.#target = target;
    this.#player = player;
    this.#owner = owner;
    this.#socket.connect();
  }

  /** The player has just moved or resumed. */
  touch() {
    this.#touchedAt = Date.now();
    this.#start();
    this.#flush();
  }

  ping() {
    const play = this.#owner.play();
    if (play && this.#sent >= 0) this.#socket.send(['ping', play.clock()]);
  }

  stop() {
    this.#left = true;
    clearTimeout(this.#httpTimer);
    this.#hangUp();
  }

  #hangUp() {
    clearInterval(this.#pings);
    this.#sent = -1;
    this.#socket.stop();
  }

  /** The game goes on without a socket, and finishes by receipt. */
  #giveUp() {
    this.#hangUp();
    this.#owner.changed('http');
    this.#lost();
  }

  #lost() {
    this.#startByHttp();
    this.#owner.lost();
  }

  /** When the socket is blocked or slow and the device has no board yet, whichever way gives one first is used. */
  async #startByHttp() {
    if (this.#askedByHttp || this.#left || this.#owner.play()) return;
    this.#askedByHttp = true;
    const answer = await api('POST', '/api/attempts', this.#target).catch((error) => error);
    if (this.#left || this.#owner.play()) return;
    if (answer instanceof Error) return this.#owner.ended(/** @type {import('./api.js').ApiError} */ (answer).code);
    this.#socket.state = 'http';
    this.#owner.changed('http');
    this.#owner.board(answer);
  }

  /** A claim made offline is sent only after a recent move, so an idle device never takes the game from a busy one. */
  #start() {
    if (!this.#welcomed || (this.#claiming && Date.now() - this.#touchedAt > RECENT_MOVE_MS)) return;
    this.#welcomed = false;
    this.#socket.send(['start', { ...this.#target, ...(!this.#claiming && { auto: true }) }]);
  }

  #flush() {
    const play = this.#owner.play();
    if (play?.folded && !this.#socket.stopped) this.#giveUp();
    if (!play || this.#sent < 0) return;
    for (const event of play.log.events.slice(this.#sent)) this.#socket.send(event);
    this.#sent = play.log.events.length;
  }

  /** @param {string} name @param {any[]} values */
  #received(name, [value, hint]) {
    if (name === 'welcome') {
      if ((value.player ?? this.#player) !== this.#player) return this.#owner.ended('other_player');
      this.#welcomed = true;
      this.#start();
    } else if (name === 'board') this.#board(value);
    else if (name === 'hint') this.#owner.hint(hint);
    else if (name === 'solved') this.#owner.solved(value);
    else if (name === 'error') this.#refused(value.code);
  }

  /** @param {ServerBoard} board */
  #board(board) {
    this.#claiming = false;
    this.#owner.board(board);
    const play = this.#owner.play();
    if (!play || this.#left) return;
    this.#sent = board.events.length;
    this.#socket.markWorking();
    // The server may hold a hint whose answer was lost. Asked again, it answers again.
    if (play.asking && play.asking[1] <= this.#sent) this.#socket.send(play.asking);
    this.#flush();
  }

  /** @param {string} code */
  #refused(code) {
    if (['already_played', 'day_over', 'no_such_puzzle'].includes(code)) this.#owner.ended(code);
    else if (code !== 'unknown_message') {
      // A fresh board follows, and the logs are compared. A server that keeps refusing would make that a loop.
      this.#refusals++;
      if (this.#refusals >= MOST_REFUSALS) this.#giveUp();
    }
  }

  /** @param {number} code */
  #closed(code) {
    this.#sent = -1;
    this.#welcomed = false;
    if (code === 4401) return this.#owner.ended('sign_in_needed');
    if (code === 4409) return this.#owner.ended('taken_over');
    // The server wants a newer client. Reload at most once a minute, so that a stale copy cannot make it loop.
    if (code === 4426 && Date.now() - tabStorage.get('reloaded') > 60000 && this.#owner.mayReload()) {
      tabStorage.set('reloaded', Date.now());
      location.reload();
    }
    if ([1009, 4400, 4426].includes(code)) this.#giveUp();
    else this.#lost();
  }
}
