// How one player connects to each server. A wire calls ready(send a turn, board size) once, then answered(seq).
import { createHmac, randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { Decoder, Encoder } from '@msgpack/msgpack';
import WebSocket from 'ws';

export const job = JSON.parse(process.env.BENCH_JOB);
const encoder = new Encoder();
const decoder = new Decoder();
const agent = new Agent({ keepAlive: true });
const pack = (value) => encoder.encode(value);
const unpack = (bytes) => decoder.decode(bytes);

export function fail(why) {
  throw new Error(`${job.wire}: ${why}`);
}

async function post(path, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await new Promise((resolve, reject) => {
    request(job.url + path, { method: 'POST', agent, headers }, resolve)
      .on('error', reject)
      .end(JSON.stringify(body));
  });
  const answer = await json(response);
  return response.statusCode === 200 ? answer : fail(`${path} answered ${JSON.stringify(answer)}`);
}

/** Any close but our own ends the run, so a figure never hides a dropped player. */
function dial(path, onMessage) {
  const options = { origin: job.url, perMessageDeflate: Boolean(job.offer_deflate) };
  const socket = new WebSocket(job.url.replace('http', 'ws') + path, options);
  return socket.on('message', onMessage).on('close', (code) => code === 1000 || fail(`socket closed with ${code}`));
}

async function signIn() {
  const claims = {
    sub: randomUUID(),
    aud: 'critical-path',
    exp: Math.floor(Date.now() / 1000) + 120,
    jti: randomUUID(),
  };
  const parts = [{ alg: 'HS256', typ: 'JWT' }, claims].map((part) =>
    Buffer.from(JSON.stringify(part)).toString('base64url'),
  );
  const seal = createHmac('sha256', job.secret).update(parts.join('.')).digest('base64url');
  return (await post('/api/auth/handoff', { token: [...parts, seal].join('.') })).token;
}

/** Says hello and starts today's board. Every other message goes to `onMessage`. */
function startPlaying(token, onMessage) {
  const socket = dial('/ws/play', (data) => {
    const [name, body] = unpack(data);
    if (name === 'welcome') socket.send(pack(['start', { day: body.day }]));
    else if (name === 'error') fail(JSON.stringify(body));
    else onMessage(name, body);
  });
  return socket.on('open', () => socket.send(pack(['hello', { protocol: 1, token }])));
}

function bun(ready, answered) {
  const socket = dial('/', (data) => answered(unpack(data)[1]));
  socket.on('open', () => ready((event) => socket.send(pack(['turn', ...event])), 7));
}

export const wires = {
  bun,
  'bun-redis': bun,

  async 'critical-path'(ready, answered, clock) {
    const socket = startPlaying(await signIn(), (name, body) => {
      if (name === 'net') answered(body);
      else if (name === 'board') {
        setInterval(() => socket.send(pack(['ping', clock()])), 15_000);
        ready((event) => socket.send(pack(['turn', ...event])), body.size);
      }
    });
  },

  async colyseus(ready, answered) {
    const [JOIN, DATA] = [10, 13];
    const turnHeader = Buffer.from([DATA, ...pack('turn')]);
    const netHeaderLength = 1 + pack('net').length;
    const seat = await post('/matchmake/create/puzzle', {});
    const socket = dial(`/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`, (data) => {
      if (data[0] === DATA) return answered(unpack(data.subarray(netHeaderLength))[0]);
      if (data[0] !== JOIN) fail(`unexpected message ${data[0]}`);
      socket.send(Buffer.of(JOIN));
      ready((event) => socket.send(Buffer.concat([turnHeader, pack(event)])), 7);
    });
  },

  socketio(ready, answered) {
    const socket = dial('/socket.io/?EIO=4&transport=websocket', (data) => {
      const text = data.toString();
      if (text.startsWith('42')) answered(JSON.parse(text.slice(2))[1][0]);
      else if (text[0] === '0')
        socket.send('40'); // Open, so connect.
      else if (text[0] === '2')
        socket.send('3'); // Ping, so pong.
      else ready((event) => socket.send(`42${JSON.stringify(['turn', event])}`), 7);
    });
  },
};
