// The Bun peers: `bun bun-peers.js PORT [REDIS_PROGRAM]`. Given a Redis, each turn is saved before it is answered.
/* global Bun */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Packr } from 'msgpackr';
import { DEALT, turn } from './peer-board.js';

const [port, redisProgram] = process.argv.slice(2);
const codec = new Packr();

/** A Redis of this server's own, which writes nothing to disk. */
async function startRedis() {
  const path = `${process.env.BENCH_FOLDER}/redis.sock`;
  const child = Bun.spawn([redisProgram, '--port', '0', '--unixsocket', path, '--save', ''], { stdout: 'ignore' });
  once(process, 'SIGTERM').then(() => process.exit(child.kill()));
  while (!existsSync(path)) await Bun.sleep(20);
  return new Bun.RedisClient(`redis+unix://${path}`);
}

const redis = redisProgram && (await startRedis());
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
