/** MessagePack, as a file of its own, which `socket.js` loads on demand. */

export { decode, encode } from 'notepack.io';
