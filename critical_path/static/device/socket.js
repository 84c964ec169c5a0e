/** The machine's socket: a WebSocket that carries MessagePack. */

import { session, urlOf } from './api.js';
import { currentView, give } from './driver.js';

const ABNORMAL = 1006;
/** The server closes a socket that has said nothing for a minute, so a spare one is replaced before that. */
const SPARE_LASTS_MS = 50000;

/** @type {WebSocket | null} */
let socket = null;
/** @type {WebSocket | null} Opened before the machine asks for one. Nothing is sent on it until then. */
let spare = null;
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

const newSocket = () => new WebSocket(urlOf('/ws/play').replace('http', 'ws'));

/** Keeps a socket open while the page offers Start, so that the board then takes one round trip. */
export function keepSpareSocket() {
  const { phase, me } = currentView();
  if (spare || phase !== 'ready' || me?.stale || me?.offered === false || document.hidden) return;
  const opened = (spare = newSocket());
  setTimeout(() => {
    if (spare !== opened) return;
    spare.close();
    spare = null;
    keepSpareSocket();
  }, SPARE_LASTS_MS);
}

/** @type {Pick<import('../machine/ports.js').Effects, 'dial' | 'send' | 'hangUp'>} */
export const SOCKET = {
  dial() {
    const loading = loadMsgpack();
    const dialled = (socket = spare && spare.readyState <= WebSocket.OPEN ? spare : newSocket());
    spare = null;
    socket.binaryType = 'arraybuffer';
    async function onOpen() {
      const isLoaded = await loading;
      if (socket !== dialled) return;
      if (isLoaded) give('opened');
      else give('closed', ABNORMAL);
    }
    if (socket.readyState === WebSocket.OPEN) onOpen();
    else socket.onopen = onOpen;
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
