/** A made-up browser: its cookie, its disk, its link to the server, and pages that run the real machine. */

const HTTP_TIMEOUT_MS = 15000;
const DISK_MS = 2;
const OFFLINE = { failure: { status: 0, code: 'offline' } };

/** One way of a connection. What is sent arrives in order, and waits while the link holds it. */
class Wire {
  #queue = [];

  constructor(browser, isHeld) {
    Object.assign(this, { browser, isHeld });
  }

  send(arrive) {
    const { world, latency } = this.browser;
    this.#queue.push(arrive);
    world.after(latency, () => this.#pass());
  }

  cut() {
    this.#queue = [];
  }

  #pass() {
    if (this.isHeld()) this.browser.held.push(() => this.#pass());
    else this.#queue.shift()?.();
  }
}

export class Browser {
  /** `up`, `offline`, `silent` (carries nothing), `deaf` (no answers), `blocked` (no sockets) or `busy` (429s). */
  link = 'up';
  latency = 20;
  asleep = false;
  /** What waits for the link to heal, or for the device to wake. */
  held = [];
  connections = new Set();
  pages = [];
  me = null;
  #disks = {};

  constructor(world, name, player) {
    Object.assign(this, { world, name, session: { player } });
  }

  disk(player) {
    return (this.#disks[player] ??= { games: new Map(), receipts: new Map(), correction: null, solved: null });
  }

  /** With `cut`, whatever was on its way is lost. */
  setLink(link, cut) {
    const wasOffline = this.link === 'offline';
    this.link = link;
    if (cut || link === 'offline') for (const connection of [...this.connections]) connection.cut();
    if (wasOffline !== (link === 'offline')) this.tell(wasOffline ? 'online' : 'offline');
    this.release();
  }

  release() {
    for (const task of this.held.splice(0)) task();
  }

  tell(...input) {
    for (const page of this.pages) page.later(0, () => page.give(...input));
  }

  connect(onCut) {
    const up = new Wire(this, () => this.link === 'silent');
    const down = new Wire(this, () => this.link === 'silent' || this.link === 'deaf' || this.asleep);
    const cut = () => {
      this.connections.delete(connection);
      [up, down].forEach((wire) => wire.cut());
      onCut();
    };
    const connection = { up, down, cut };
    this.connections.add(connection);
    return connection;
  }
}

export class Page {
  hidden = false;
  #timers = {};
  #socket = null;

  constructor(browser, name) {
    Object.assign(this, { browser, name, world: browser.world });
    browser.pages.push(this);
    this.open();
  }

  get view() {
    return this.machine.view;
  }

  open() {
    const { world, browser, hidden } = this;
    this.hangUp();
    this.machine = new world.Machine({
      puzzle: null,
      plays: true,
      device: `${world.random()}`,
      hidden,
    });
    this.give('tick');
    this.give('load', browser.me);
  }

  give(...input) {
    const { world, machine } = this;
    const before = machine.view;
    world.oracle.beforeInput(this);
    const { effects, change } = machine.take(input, { wall: world.wall, steady: world.time, random: world.random() });
    for (const [name, ...values] of effects) this[name]?.(...values);
    world.oracle.afterInput(this, input, before, change);
  }

  /** A task of a page that has been reloaded since is dropped. One that falls due in sleep waits. */
  later(ms, task) {
    const { machine, browser } = this;
    const run = () => (browser.asleep ? browser.held.push(run) : machine === this.machine && task());
    this.world.after(ms, run);
  }

  // The machine's effects.

  wake(timer, ms) {
    const ticket = (this.#timers[timer] = {});
    if (ms !== null) this.later(ms, () => this.#timers[timer] === ticket && this.give(timer));
  }

  identify(then) {
    this.#fetch(null, '/api/me', undefined, ({ body, failure }) =>
      this.give(...then, failure?.status === 401 ? { me: null } : { me: body, failure }),
    );
  }

  request(player, path, body, then) {
    this.world.oracle.requested(this, player);
    this.#fetch(player, path, body, (answer) => this.give(...then, answer));
  }

  dial() {
    const { browser, world } = this;
    const hear = (...input) => this.#socket === socket && this.give(...input);
    const socket = browser.connect(() => {
      if (socket.end) world.server.close(socket.end, 1006);
      this.later(0, () => hear('closed', 0));
    });
    this.#socket = socket;
    if (browser.link === 'offline' || browser.link === 'blocked') return socket.cut();
    const { session } = browser;
    const client = {
      send: (message) => socket.down.send(() => hear('received', message)),
      close: (code) => socket.down.send(() => hear('closed', code)),
    };
    socket.up.send(() => {
      socket.end = world.server.connect(session, client);
      socket.down.send(() => hear('opened'));
    });
  }

  send(message) {
    const { browser, world } = this;
    const socket = this.#socket;
    socket.up.send(() =>
      browser.link === 'busy' ? world.server.close(socket.end, 4429) : world.server.receive(socket.end, message),
    );
  }

  hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    socket?.up.send(socket.cut);
  }

  read(player, then) {
    const { games, receipts, ...notes } = this.browser.disk(player);
    const stored = { ...notes, games: [...games.values()].map(copyOf), receipts: [...receipts.values()].map(copyOf) };
    this.later(DISK_MS, () => this.give(...then, stored));
  }

  put(player, storeName, record, then) {
    this.browser.disk(player)[storeName].set(record.key, copyOf(record));
    if (!then) return;
    this.later(DISK_MS, () => this.give(...then));
    this.#tellTabs('refresh');
  }

  remove(player, storeName, key) {
    this.browser.disk(player)[storeName].delete(key);
  }

  note(player, name, value) {
    this.browser.disk(player)[name] = value;
  }

  keepMe(me) {
    if (me?.player.id !== this.browser.me?.player.id) this.#tellTabs('refresh');
    this.browser.me = me;
  }

  claim(game) {
    this.#tellTabs('claimed', game);
  }

  won(player, receipt) {
    this.world.oracle.won(this, player, receipt);
  }

  #tellTabs(...input) {
    for (const page of this.browser.pages) if (page !== this) page.later(1, () => page.give(...input));
  }

  #fetch(player, path, body, answered) {
    const { browser, world, machine } = this;
    const { session } = browser;
    let done = false;
    const finish = (answer) => {
      browser.connections.delete(connection);
      if (!done && machine === this.machine) answered(answer);
      done = true;
    };
    const connection = browser.connect(() => this.later(0, () => finish(OFFLINE)));
    if (browser.link === 'offline') return connection.cut();
    this.later(HTTP_TIMEOUT_MS, () => finish(OFFLINE));
    connection.up.send(() => {
      const busy = { failure: { status: 429, code: 'too_many_requests', retryAfterMs: 3000 } };
      const answer = browser.link === 'busy' ? busy : world.server.request(session, player, path, body);
      connection.down.send(() => finish(answer));
    });
  }
}

/** The undo stacks are all that the machine changes in place. */
function copyOf(record) {
  const { history } = record;
  return { ...record, ...(history && { history: { undo: [...history.undo], redo: [...history.redo] } }) };
}
