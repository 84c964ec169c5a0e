// The load generator. It reads a job from $BENCH_JOB and prints JSON lines: a mark at each end of the measured
// stretch, then the result.
import { setTimeout as sleep } from 'node:timers/promises';
import { fail, job, wires } from './wires.js';

const MAX_EVENTS = 4900;
const WARM_UP_MS = 1000;
const DRAIN_MS = 5000;
const SETTLE_MS = 3000;
const AT_ONCE = 25;

const now = () => performance.now();
const random = (below) => Math.floor(Math.random() * below);
const report = (line) => console.log(JSON.stringify(line));
const mark = () => report({ mark: true });

const players = [];
const latencies = [];
let [from, until] = [Infinity, Infinity];
let [acks, running, full] = [0, true, false];

function percentiles(samples) {
  const sorted = Float64Array.from(samples).sort();
  const [p50_ms, p99_ms] = [0.5, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]);
  return { p50_ms, p99_ms };
}

function many(count, work) {
  const lane = async () => {
    while (count-- > 0) await work();
  };
  return Promise.all(Array.from({ length: AT_ONCE }, lane));
}

function join() {
  const born = now();
  const clock = () => Math.floor(now() - born);
  const player = { seq: 0, due: [] }; // `due` holds the intended send time of each unanswered turn.
  const answered = (seq) => {
    const time = now();
    while (player.due.length > player.seq - seq) {
      const due = player.due.shift();
      if (due >= from && due < until) latencies.push(time - due);
      acks++;
    }
    if (running && !job.rate && !player.due.length) player.turn(time);
  };
  return new Promise((resolve) => {
    const ready = (send, size) => {
      // Only the nine tiles around the source turn. A deal has 15 or more wrong, so this never solves it.
      const near = () => (size >> 1) - 1 + random(3);
      player.turn = (due) => {
        full ||= player.seq === MAX_EVENTS;
        if (full) return;
        player.due.push(due);
        send([++player.seq, clock(), near() * size + near(), 1 + random(3)]);
      };
      resolve(players.push(player));
    };
    wires[job.wire](ready, answered, clock);
  });
}

/** Open loop: turns go out on schedule, and are timed from when they were due. */
function sendAtRate() {
  const began = now();
  let sent = 0;
  setInterval(() => {
    for (let due; running && (due = began + (sent * 1000) / job.rate) <= now();)
      players[sent++ % players.length].turn(due);
  }, 1);
}

const modes = {
  async turns() {
    await many(job.players, join);
    if (job.rate) sendAtRate();
    else for (const player of players) player.turn(now());
    await sleep(WARM_UP_MS);
    if (full) fail('the logs filled during the warm-up: use more players');
    mark();
    const acksBefore = acks;
    for (from = now(); !full && now() - from < job.seconds * 1000;) await sleep(20);
    mark();
    [until, running] = [now(), false];
    const count = acks - acksBefore;
    while (players.some((player) => player.due.length) && now() - until < DRAIN_MS) await sleep(20);
    const unanswered = players.flatMap((player) => player.due.map((due) => now() - due));
    return {
      count,
      seconds: (until - from) / 1000,
      unanswered: unanswered.length,
      ...percentiles(latencies.concat(unanswered)),
    };
  },

  async idle() {
    // The first 50 pay for whatever the server loads lazily.
    for (const count of [50, job.players]) {
      await many(count, join);
      await sleep(SETTLE_MS);
      mark();
      await sleep(500);
    }
    return {};
  },
};

report(await modes[job.mode]());
await sleep(300); // The last mark is read from outside, while the players are still there.
process.exit();
