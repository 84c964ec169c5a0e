/** Plays scripts against the model server for `test_model_server.py`: JSON in, and what each step was answered out. */

import { readFileSync } from 'node:fs';

import { ModelServer } from './model-server.js';

const { start, boards, script } = JSON.parse(readFileSync(0, 'utf8'));
let now = start;
const server = new ModelServer(
  () => now,
  (day) => boards[day],
);
const session = { player: 'ada' };
const sockets = {};
let heard;

const STEPS = {
  wait: (ms) => (now += ms),
  sign_out: () => server.endSession(session),
  request: (named, path, body) => heard.push(['http', server.request(session, named, path, body)]),
  send(name, message) {
    const client = { send: (answer) => heard.push([name, answer]), close: (code) => heard.push([name, code]) };
    server.receive((sockets[name] ??= server.connect(session, client)), message);
  },
};

const answers = script.map(([step, ...values]) => {
  heard = [];
  STEPS[step](...values);
  return heard;
});
process.stdout.write(JSON.stringify(answers));
