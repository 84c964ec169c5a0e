/** A websocket that notices a dead link and reconnects until it is told to stop. */

import { decode, encode } from '../vendor/msgpack.js';
import { api, Retry } from './api.js';

// Every message is answered, so silence after one means a dead link. The page says so early; the socket is
// given up later, because on a lossy link a retransmission gets through sooner than a new handshake.
const SHOW_OFFLINE_MS = 4000;
const GIVE_UP_MS = 12000;
const FINAL_CODES = [1009, 4400, 4401, 4409, 4426];

/**
 * @typedef {object} SocketOwner
 * @property {() => void} opened
 * @property {(name: string, ...values: any[]) => void} received
 * @property {(code: number) => void} closed With a final code, it does not reconnect.
 * @property {(state: import('./types.js').Link) => void} changed
 */

export class Socket {
  /** @type {import('./types.js').Link} */
  state = 'connecting';
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number[]} */
  #deadlines = [];
  #working = false;
  #retry = new Retry(() => this.connect());
  #listeners = new AbortController();
  #owner;

  /** @param {SocketOwner} owner */
  constructor(owner) {
    this.#owner = owner;
    const options = { signal: this.#listeners.signal };
    addEventListener('online', () => this.#working || this.connect(), options);
    addEventListener('offline', () => this.#lose(0), options);
  }

  get stopped() {
    return this.#listeners.signal.aborted;
  }

  connect() {
    if (this.stopped) return;
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/ws/play`);
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.#heard();
      this.#owner.opened();
    };
    socket.onmessage = ({ data }) => {
      this.#heard();
      if (this.#working) this.#show('online');
      const message = decode(data);
      if (Array.isArray(message)) this.#owner.received(message[0], ...message.slice(1));
    };
    socket.onclose = ({ code }) => this.#lose(code);
    this.#expectAnswer();
  }

  /** Call it when a board arrives: an open socket alone does not show that the server's stores work. */
  markWorking() {
    this.#working = true;
    this.#retry.cancel();
    this.#show('online');
  }

  /** @param {unknown[]} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(encode(message));
    this.#expectAnswer();
  }

  stop() {
    this.#listeners.abort();
    this.#retry.cancel();
    this.#drop();
  }

  /** @param {import('./types.js').Link} state */
  #show(state) {
    if (state === this.state) return;
    this.state = state;
    this.#owner.changed(state);
  }

  #expectAnswer() {
    if (this.#deadlines.length) return;
    this.#deadlines = [
      setTimeout(() => this.#working && this.#show('offline'), SHOW_OFFLINE_MS),
      setTimeout(() => this.#lose(0), GIVE_UP_MS),
    ];
  }

  #heard() {
    this.#deadlines.forEach(clearTimeout);
    this.#deadlines = [];
  }

  #drop() {
    this.#heard();
    this.#working = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} code 0 when the link fell silent. */
  async #lose(code) {
    this.#drop();
    if (FINAL_CODES.includes(code)) this.stop();
    this.#owner.closed(code);
    if (this.stopped) return;
    if (code === 4429) this.#retry.failures += 4;
    this.#retry.later();
    const down = code && navigator.onLine ? 'reconnecting' : 'offline';
    if (this.#retry.failures < 2 && this.state !== 'http') return this.#show(down);
    // A server that answers HTTP and not its socket has lost Redis, or sits behind a network that blocks sockets.
    const state = await api('GET', '/healthz').then(
      () => 'http',
      () => down,
    );
    if (!this.#working && !this.stopped) this.#show(/** @type {'http'} */ (state));
  }
}
