// The Bun peers: `bun bun-peers.js PORT`. With REDIS_URL set, each turn is saved before it is answered.
/* global Bun */
import { Packr } from 'msgpackr';
import { DEALT, turn } from './peer-board.js';

const [port] = process.argv.slice(2);
const codec = new Packr();

const redis = process.env.REDIS_URL && new Bun.RedisClient(process.env.REDIS_URL);
let players = 0;

Bun.serve({
  hostname: '127.0.0.1',
  port: Number(port),
  fetch: (request, server) => void server.upgrade(request, { data: [`log:${players++}`, Uint8Array.from(DEALT)] }),
  websocket: {
    message(socket, bytes) {
      const [log, tiles] = socket.data;
      const [, ...event] = codec.unpack(bytes);
      const answer = codec.pack(['net', ...turn(tiles, event)]);
      if (!redis) return void socket.sendBinary(answer);
      redis.send('APPEND', [log, bytes]).then(() => socket.sendBinary(answer));
    },
  },
});
