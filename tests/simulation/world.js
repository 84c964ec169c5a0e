/** The made-up world: its time, its server and browsers, and every step that a schedule can take in it. */

import { Browser, Page } from './browser.js';
import { ModelServer } from './model-server.js';
import { Oracle } from './oracle.js';
import { DAY_MS, quartersTo, turn } from './rules.js';

export const PLAYERS = ['ada', 'bob'];
const SOLUTION = [9, 13, 13, 12, 10, 10, 10, 10, 10, 10, 10, 10, 2, 2, 2, 2];
const FIRST_MOMENT = Date.parse('2027-05-10T12:00Z');

/** Mulberry32. */
export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function boardOf(day) {
  const random = seeded(Date.parse(day) / DAY_MS);
  return { solution: SOLUTION, dealt: SOLUTION.map((mask) => turn(mask, 1 + Math.floor(3 * random()))) };
}

export class World {
  time = 0;
  wall = FIRST_MOMENT;
  /** How wrong the server's clock is. */
  skew = 0;
  random = seeded(1);
  server = new ModelServer(() => this.wall + this.skew, boardOf);
  oracle = new Oracle(this);
  /** The next one is last. */
  #tasks = [];

  /** `layout` names each page's browser, so "ABA" is a phone with two tabs, and a tablet. */
  constructor(Machine, layout) {
    this.Machine = Machine;
    this.server.sameNode = () => this.random() < 0.5;
    this.browsers = [...new Set(layout)].map((name) => new Browser(this, name, PLAYERS[0]));
    this.pages = [...layout].map(
      (name, i) =>
        new Page(
          this.browsers.find((each) => each.name === name),
          i,
        ),
    );
    this.pass(500);
  }

  after(ms, task) {
    const at = this.time + Math.ceil(ms);
    this.#tasks.splice(this.#tasks.findLastIndex((other) => other.at > at) + 1, 0, { at, task });
  }

  pass(ms) {
    const end = this.time + ms;
    while (this.#tasks.at(-1)?.at <= end) {
      const { at, task } = this.#tasks.pop();
      this.#advanceTo(at);
      task();
    }
    this.#advanceTo(end);
  }

  /** The player wakes and looks at a page before they touch it. */
  take([step, page, ...values]) {
    if (step === 'wait') return this.pass(page);
    if (step in ACTS) attend(this.pages[page]);
    (ACTS[step] ?? EVENTS[step])(this.pages[page], ...values);
    // A hand needs a moment, and the disk less.
    this.pass(10);
    this.oracle.checkMoves();
  }

  #advanceTo(time) {
    this.wall += time - this.time;
    this.time = time;
  }
}

function setHidden(page, hidden) {
  if (page.hidden !== hidden && !page.browser.asleep) page.give('visibility', (page.hidden = hidden));
}

function attend(page) {
  EVENTS.wake(page);
  page.world.pass(5);
  setHidden(page, false);
}

function fix(page, from) {
  const { board } = page.view;
  const wrong = [...SOLUTION.keys()].filter((tile) => board && board.tiles[tile] !== SOLUTION[tile]);
  const tile = wrong[from % wrong.length];
  if (tile === undefined) return;
  if (board.pins[tile]) page.give('move', ['pin', tile, false]);
  page.give('move', ['turn', tile, quartersTo(board.tiles[tile], SOLUTION[tile])]);
}

const ACTS = {
  /** Presses the screen's main button, or "Finish yesterday's board". */
  play(page) {
    const { phase, unfinished } = page.view;
    if (phase === 'paused') page.give('resume');
    else if (phase === 'signed_out') ACTS.signIn(page, PLAYERS[0]);
    else if (phase === 'error' || phase === 'won') page.give('load', page.browser.me);
    else if (phase !== 'locked' || unfinished) page.give('start', unfinished ?? undefined);
  },
  tap: (page, tile) => page.give('move', ['turn', tile, 1]),
  pin: (page, tile) => page.give('move', ['pin', tile, !page.view.board?.pins[tile]]),
  fix,
  solve: (page) => SOLUTION.forEach(() => fix(page, 0)),
  undo: (page) => page.give('move', ['undo']),
  redo: (page) => page.give('move', ['redo']),
  reset: (page) => page.give('move', ['reset']),
  hint: (page) => page.give('move', ['hint']),
  pause: (page) => page.give('pause'),
  reload(page) {
    page.give('leaving');
    page.open();
  },
  signIn(page, player) {
    if (page.browser.link !== 'up') return;
    page.browser.session = { player };
    if (page.browser.me?.player.id !== player) page.keepMe(null);
    ACTS.reload(page);
  },
  signOut(page) {
    if (page.browser.link !== 'up') return;
    EVENTS.endSession(page);
    page.keepMe(null);
    ACTS.reload(page);
  },
};

const EVENTS = {
  hide: (page) => setHidden(page, true),
  show: (page) => setHidden(page, false),
  sleep({ browser }) {
    for (const page of browser.pages) setHidden(page, true);
    browser.asleep = true;
    // The server's end goes, and the page is told nothing until it wakes.
    for (const connection of [...browser.connections]) connection.cut();
  },
  wake({ browser }) {
    if (!browser.asleep) return;
    browser.asleep = false;
    browser.release();
  },
  link: ({ browser }, link, cut) => browser.setLink(link, cut),
  latency: ({ browser }, ms) => (browser.latency = ms),
  /** A sign-in of which the page is told nothing. */
  swapCookie: ({ browser }, player) => (browser.session = { player }),
  endSession: ({ world, browser }) => world.server.endSession(browser.session),
  restart: ({ world: { server } }) => [...server.sockets].forEach((socket) => server.close(socket, 1012)),
  /** Every clock on the wall jumps to some minutes past the next midnight. */
  midnight: ({ world }, minutes) => (world.wall += DAY_MS - (world.wall % DAY_MS) + 60000 * minutes),
  skew: ({ world }, minutes) => (world.skew = 60000 * minutes),
};
