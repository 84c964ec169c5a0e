/** The server's daily game, in memory and with no waiting. `test_model_server.py` holds it to the real one. */

import { DAY_MS, dayOf, isSolved, Log, score } from './rules.js';

const GRACE_MS = 2 * 3600000;
const MOST_COINCIDENCES = 3;
const STATUSES = { sign_in_needed: 401, bad_attempt: 403, not_solved: 422, bad_event: 422 };

const failure = (code) => ({ failure: { status: STATUSES[code] ?? 409, code } });

export class ModelServer {
  /** By `player day`: the log, its clock, its owner, and the win that stands. */
  games = new Map();
  sockets = new Set();

  /** `now` gives epoch ms, and `boardOf` a day's `{dealt, solution}`. */
  constructor(now, boardOf) {
    Object.assign(this, { now, boardOf });
  }

  /** A session is `{player}`, until it is ended. `named` is the player that the request names, if any. */
  request(session, named, path, body) {
    if (path === '/healthz') return { body: {} };
    if (!session?.player) return failure('sign_in_needed');
    const { player } = session;
    if (named && named !== player) return failure('wrong_player');
    if (path === '/api/me') return { body: this.#me(player) };
    if (path === '/api/receipts') return this.#takeReceipt(player, body);
    const game = this.#open(player, body.day);
    return game.log ? { body: this.#board(game) } : failure(game);
  }

  /** `client` has `send(message)` and `close(code)`. */
  connect(session, client) {
    const socket = { session, client };
    this.sockets.add(socket);
    return socket;
  }

  close(socket, code) {
    if (this.sockets.delete(socket)) socket.client.close(code);
  }

  endSession(session) {
    session.player = null;
    for (const socket of this.sockets) if (socket.session === session && socket.player) this.close(socket, 4401);
  }

  receive(socket, message) {
    const [name, value, exact] = message;
    const { game, client, session } = socket;
    if (!this.sockets.has(socket)) return;
    if (game && game.owner !== socket) return this.close(socket, 4409);
    if (name === 'hello') {
      if (!session?.player || (value.player ?? session.player) !== session.player) return this.close(socket, 4401);
      Object.assign(socket, { player: session.player, device: value.device });
      client.send(['welcome', { player: session.player }]);
      if (value.start) this.#start(socket, value.start);
    } else if (name === 'start') this.#start(socket, value);
    else if (name === 'ping') {
      if (game) game.clock = exact ? Math.max(value, 1) : Math.max(game.clock, value);
      client.send(['pong']);
    } else if (game) this.#play(socket, message);
    else this.close(socket, 4400);
  }

  isOpen(day) {
    return day === dayOf(this.now()) || day === dayOf(this.now() - GRACE_MS);
  }

  /** Only a socket on the same node is closed at once. */
  sameNode = () => true;

  #open(player, day) {
    const name = `${player} ${day}`;
    if (!this.isOpen(day) || (day !== dayOf(this.now()) && !this.games.has(name))) return 'day_over';
    if (!this.games.has(name)) this.games.set(name, { player, day, log: new Log(this.boardOf(day).dealt), clock: 0 });
    return this.games.get(name).win ? 'already_played' : this.games.get(name);
  }

  #board({ player, day, log, clock }) {
    const { dealt, events, ms } = log;
    const about = { attempt: `${player} ${day}`, day, puzzle: null, size: Math.sqrt(dealt.length), dealt };
    return { ...about, events: [...events], clock_ms: Math.max(clock, ms) };
  }

  #start(socket, { day, auto }) {
    const game = this.#open(socket.player, day);
    if (!game.log) return socket.client.send(['error', { code: game }]);
    const { owner } = game;
    if (auto && owner && owner.device !== socket.device) return this.close(socket, 4409);
    if (owner && owner !== socket && this.sameNode()) this.close(owner, 4409);
    Object.assign(socket, { game, dropping: false });
    game.owner = socket;
    socket.client.send(['board', this.#board(game)]);
  }

  #play(socket, event) {
    const { game, client } = socket;
    const { log } = game;
    const [kind, seq] = event;
    const count = log.events.length;
    if ((isSolved(log.tiles) && seq > count) || (socket.dropping && seq !== count + 1)) return;
    const code = this.now() >= Date.parse(game.day) + DAY_MS + GRACE_MS ? 'day_over' : log.apply(event);
    socket.dropping = !!code;
    if (code) client.send(['error', { code }]);
    if (code && code !== 'day_over') client.send(['board', this.#board(game)]);
    if (code) return;
    if (kind === 'hint') client.send(['hint', seq, this.#hint(game, seq)]);
    client.send(['net', log.events.length]);
    if (seq > count && isSolved(log.tiles)) client.send(['solved', this.#commit(game, log)]);
  }

  /** Any wrong tile will do. `asked` lets the oracle tell one hint from another. */
  #hint({ day, log }, seq) {
    const then = new Log(log.dealt);
    for (const event of log.events.slice(0, seq)) then.apply(event);
    const { solution } = this.boardOf(day);
    const tile = then.tiles.findIndex((mask, i) => mask !== solution[i]);
    return { tile, mask: solution[tile], technique: 'edges', because: [], asked: seq };
  }

  #takeReceipt(player, { attempt, events }) {
    const game = this.games.get(attempt);
    if (game?.player !== player) return failure('bad_attempt');
    const log = new Log(game.log.dealt);
    if (events.some((event) => log.apply(event))) return failure('bad_event');
    if (!isSolved(log.tiles)) return failure('not_solved');
    const result = this.#commit(game, log, this.#hintsThatCount(game, log));
    return { body: { ...result, duplicate: `${game.win.events}` !== `${log.events}` } };
  }

  /** The hints in the server's own log that a receipt may not leave out. */
  #hintsThatCount(game, receipt) {
    const { events, dealt } = game.log;
    const replay = new Log(dealt);
    const asked = [];
    let isStanding = false;
    for (const [i, event] of events.entries()) {
      const [kind, seq, ms, tile, on] = event;
      if (kind === 'hint' && !isStanding) asked.push({ ...this.#hint(game, seq), times: [], unshown: 0 });
      const hint = asked.at(-1);
      if (kind === 'hint') hint.times.push(ms);
      if (kind === 'pin' && events[i - 1]?.[0] === 'hint' && tile === 0 && on === replay.pins[0]) hint.unshown++;
      if (kind !== 'pin') isStanding = kind === 'hint';
      replay.apply(event);
      if (hint && replay.tiles[hint.tile] === hint.mask) hint.followed = true;
    }
    const [kind, , ms] = events.at(-1) ?? [];
    const lastShown = kind === 'hint' && game.clock > ms ? asked.at(-1) : null;
    const isAdmitted = ({ times }) => receipt.events.some((event) => event[0] === 'hint' && times.includes(event[2]));
    const isLost = ({ times, unshown }) => unshown === times.length;
    const counted = asked.filter((hint) => !isLost(hint) && (hint.followed || isAdmitted(hint) || hint === lastShown));
    const coincidences = asked.filter((hint) => isLost(hint) && hint.followed).length;
    return counted.length + (coincidences > MOST_COINCIDENCES ? coincidences : 0);
  }

  #commit(game, { events, ms, tiles }, fewestHints = 0) {
    const counts = score(events.map(([kind, , , ...values]) => [kind, ...values]));
    counts.hints = Math.max(counts.hints, fewestHints);
    const stars = 1 + !counts.hints + !counts.reworks;
    const about = {
      day: game.day,
      puzzle: null,
      size: Math.sqrt(tiles.length),
      xp: null,
      comparison: { kind: 'first' },
    };
    game.win ??= { events, result: { ...about, ...counts, stars, elapsed_ms: ms + 15000 * counts.hints } };
    return game.win.result;
  }

  #me(player) {
    const now = this.now();
    const [day, yesterday] = [dayOf(now), dayOf(now - DAY_MS)];
    const [today, before] = [day, yesterday].map((each) => this.games.get(`${player} ${each}`));
    const won = [...this.games.values()].filter((game) => game.player === player && game.win);
    return {
      ...{ player: { id: player }, day, next_day_in_ms: DAY_MS - (now % DAY_MS), xp: null, streak: 0, best_streak: 0 },
      state: today?.win ? 'done' : today ? 'playing' : 'ready',
      unfinished: before && !before.win && this.isOpen(yesterday) ? yesterday : null,
      today: today?.win?.result ?? null,
      runs: won.map((game) => [game.day, game.day]),
      themes: [],
    };
  }
}
