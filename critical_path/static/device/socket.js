/** The machine's socket: a WebSocket that carries MessagePack. */

import { decode, encode } from 'notepack.io';

import { session, urlOf } from './api.js';
import { give } from './driver.js';

const ABNORMAL = 1006;

/** @type {WebSocket | null} */
let socket = null;

/** @type {Pick<import('../machine/ports.js').Effects, 'dial' | 'send' | 'hangUp'>} */
export const SOCKET = {
  dial() {
    socket = new WebSocket(urlOf('/ws/play').replace('http', 'ws'));
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => give('opened');
    socket.onclose = ({ code }) => give('closed', code === ABNORMAL && !navigator.onLine ? 0 : code);
    socket.onmessage = ({ data }) => {
      const message = decode(data);
      if (Array.isArray(message)) give('received', message);
    };
  },

  send(message) {
    const { token } = session;
    if (message[0] === 'hello' && token) message = ['hello', { .../** @type {object} */ (message[1]), token }];
    if (socket?.readyState === WebSocket.OPEN) socket.send(encode(message));
  },

  hangUp() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  },
};
