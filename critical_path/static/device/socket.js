/** The machine's socket: a WebSocket that carries MessagePack. */

import { session, urlOf } from './api.js';
import { give } from './driver.js';

const ABNORMAL = 1006;

/** @type {WebSocket | null} */
let socket = null;
/** @type {typeof import('./msgpack.js')} Loaded before the machine is told that a socket has opened. */
let msgpack;

/** The sign-in form and how-to-play do without it. Gives whether it came; if not, the game is played over HTTP. */
export async function loadMsgpack() {
  try {
    msgpack ??= await import('./msgpack.js');
    return true;
  } catch {
    return false;
  }
}

/** @type {Pick<import('../machine/ports.js').Effects, 'dial' | 'send' | 'hangUp'>} */
export const SOCKET = {
  dial() {
    const loading = loadMsgpack();
    const dialled = (socket = new WebSocket(urlOf('/ws/play').replace('http', 'ws')));
    socket.binaryType = 'arraybuffer';
    socket.onopen = async () => {
      const isLoaded = await loading;
      if (socket !== dialled) return;
      if (isLoaded) give('opened');
      else give('closed', ABNORMAL);
    };
    socket.onclose = ({ code }) => give('closed', code === ABNORMAL && !navigator.onLine ? 0 : code);
    socket.onmessage = ({ data }) => {
      const message = msgpack.decode(data);
      if (Array.isArray(message)) give('received', message);
    };
  },

  send(message) {
    const { token } = session;
    if (message[0] === 'hello' && token) message = ['hello', { .../** @type {object} */ (message[1]), token }];
    if (socket?.readyState === WebSocket.OPEN) socket.send(msgpack.encode(message));
  },

  hangUp() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  },
};
