/** Makes a random schedule from a seed, runs one, and shrinks one that fails. */

import { finish } from './ending.js';
import { PLAYERS, seeded, World } from './world.js';

const LAYOUTS = ['AB', 'AB', 'ABC', 'ABC', 'ABA'];
const WAITS_MS = [0, 0, 0, 0, 50, 50, 300, 300, 1200, 1200, 5000, 16000, 40000];

/** The player goes from device to device, and makes a few moves on each, while things go wrong around them. */
export function scheduleOf(seed) {
  const random = seeded(seed);
  const below = (count) => Math.floor(random() * count);
  const pick = (...choices) => choices[below(choices.length)];
  const layout = pick(...LAYOUTS);
  // Few tiles make for many clashes.
  const tiles = pick(3, 6, 16);
  const move = () =>
    pick(
      ...Array(3).fill(['tap', below(tiles)]),
      ...Array(3).fill(['fix', below(tiles)]),
      ['pin', below(tiles)],
      ['undo'],
      ['hint'],
      pick(['redo'], ['reset'], ['hint'], pick(['solve'], ['pause'], ['reset'])),
    );
  const link = () => [
    'link',
    pick('up', 'up', 'up', 'offline', 'offline', 'silent', 'deaf', 'blocked', 'busy'),
    random() < 0.5,
  ];
  const rare = () =>
    pick(
      ['signOut'],
      ['signIn', pick(...PLAYERS)],
      ['signIn', PLAYERS[1]],
      ['swapCookie', pick(...PLAYERS)],
      ['endSession'],
      ['restart'],
      ['midnight', pick(0, 119, 121)],
      ['skew', pick(0, 1, -1)],
    );
  const mishap = () =>
    pick(
      link(),
      link(),
      link(),
      link(),
      ['latency', pick(20, 250, 900)],
      ['reload'],
      pick(['hide'], ['show'], ['sleep'], ['wake']),
      rare(),
    );
  const steps = [];
  function add(page, [name, ...values], ms = pick(...WAITS_MS)) {
    steps.push([name, page, ...values]);
    if (ms) steps.push(['wait', ms]);
  }
  for (let visits = 2 + below(6); visits; visits--) {
    const page = below(layout.length);
    if (random() < 0.5) add(page, pick(mishap(), ['link', 'up', true]));
    add(page, ['play'], pick(50, 1200, 1200, 1200, 3000));
    if (random() < 0.3) add(page, ['link', pick('offline', 'silent'), random() < 0.5], 0);
    for (let moves = below(7); moves; moves--) {
      if (random() < 0.25) add(pick(page, below(layout.length)), mishap());
      add(page, move());
    }
    if (visits <= 2 && random() < 0.3) add(page, ['solve']);
    if (random() < 0.6) add(page, pick(['pause'], ['hide'], ['sleep'], ['reload']));
  }
  return { layout, steps };
}

/** Gives what the run met, and the error that ended it, if one did. */
export function run(Machine, { layout, steps }) {
  const world = new World(Machine, layout);
  try {
    for (const step of steps) world.take(step);
    finish(world);
    return { met: world.oracle.met };
  } catch (error) {
    return { met: world.oracle.met, error };
  }
}

/** Drops runs of steps, long ones first, until no step can go without the fault going too. */
export function shrink(Machine, { layout, steps }, kind) {
  for (let length = steps.length >> 1, before = steps; length;) {
    for (let at = steps.length - length; at >= 0; at -= length) {
      const shorter = steps.toSpliced(at, length);
      const { error } = run(Machine, { layout, steps: shorter });
      if (error && error.kind === kind) steps = shorter;
    }
    if (length > 1 || steps === before) length >>= 1;
    before = steps;
  }
  return { layout, steps };
}
