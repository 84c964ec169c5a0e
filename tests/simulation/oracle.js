/**
 * Judges a run by what the player did and saw, and by what the server ends up with. It knows nothing of how logs are
 * merged or marked, and imports none of the client.
 */

import { beginsWith, score } from './rules.js';

const LONGEST_THOUGHT_MS = 30000;

export class Violation extends Error {
  constructor(kind, details) {
    super(`${kind}: ${details}`);
    this.kind = kind;
  }
}

export function ensure(holds, kind, details) {
  if (!holds) throw new Violation(kind, details());
}

const statesOf = ({ tiles, pins }) => tiles.map((mask, tile) => `${mask}${pins[tile] ? ' pinned' : ''}`);

/** What one player has done with one day's board. */
class Game {
  /** Each tile, when every device last agreed with the server. */
  agreed = null;
  /** For each tile, how each browser found it and has left it since. */
  left = new Map();
  pages = new Set();
  /** Moves and hints, in the order in which the player made and saw them. */
  moves = [];
  hints = new Set();
  /** One that was undone at once still counts, since the undo may never reach the device that wins. */
  reworks = 0;
  shownMs = 0;
  /** Time on a board that the server had moved on from, which was not spent between two moves. */
  satMs = 0;
  receipts = [];
  #seen = {};

  /** What the player can know on one browser: its turns, with `null` where something came between two of them. */
  on({ name }) {
    return (this.#seen[name] ??= { visits: [], turned: new Set(), movedAt: -Infinity, shownMs: 0, satMs: 0 });
  }
}

export class Oracle {
  games = new Map();
  /** What the runs came to, so that a test can tell that they reach the hard cases. */
  met = new Set();
  #watchedAt = new Map();
  #behind = new Map();

  constructor(world) {
    this.world = world;
  }

  /** Counts the time for which the page has shown its board since it last had an input. */
  beforeInput(page) {
    const ms = this.world.time - this.#watchedAt.get(page);
    this.#watchedAt.set(page, this.world.time);
    if (page.view.phase !== 'playing' || !ms) return;
    const game = this.#gameOf(page.view);
    const here = game.on(page.browser);
    game.shownMs += ms;
    here.shownMs += ms;
    const sat = this.#behind.get(page) ? ms : 0;
    game.satMs += sat;
    here.satMs += sat;
  }

  afterInput(page, [, value, ...rest], before, change) {
    const { view } = page;
    const board = value?.[0] === 'board' ? value[1] : rest.at(-1)?.body;
    if (board?.events) this.#boardCame(page, board);
    const code = (value?.[0] === 'error' ? value[1] : rest.at(-1)?.failure)?.code;
    ensure(!/bad_|order|not_solved/.test(code), 'refused', () => `page ${page.name} got ${code}`);
    if (code) this.met.add(code);
    if (change) this.#moved(page, change, before);
    else if (before.board && view.phase === 'playing' && before.board !== view.board) {
      const same = `${statesOf(before.board)}` === `${statesOf(view.board)}`;
      ensure(same || view.pickedUp, 'untold', () => `page ${page.name}'s board changed without a word`);
    }
    if (view.phase === 'playing') {
      const game = this.#gameOf(view);
      game.pages.add(page);
      if (view.hint && !game.hints.has(view.hint.asked)) this.#hintShown(game, page);
      this.#behind.set(page, this.#isBehind(page.browser, view.me.player.id, view.day));
    }
  }

  requested(page, player) {
    const shown = page.view.me?.player.id;
    ensure(player === shown, 'wrong player', () => `page ${page.name} shows ${shown}, and acts for ${player}`);
  }

  won(page, player, receipt) {
    this.requested(page, player);
    const game = this.#gameOf(page.view);
    const offline = this.#isBehind(page.browser, player, page.view.day);
    game.receipts.push({ ...receipt, offline, hints: game.hints.size, shownMs: game.shownMs, satMs: game.satMs });
  }

  /** Whether a browser holds moves that the server's log lacks. */
  isAhead(browser, player, day) {
    const saved = browser.disk(player).games.get(`day:${day}`);
    return !!saved && !beginsWith(this.world.server.games.get(`${player} ${day}`).log.events, saved.events);
  }

  /** No move is lost, unless the player changed that same tile elsewhere. It is judged whenever all is sent. */
  checkMoves() {
    const { server, browsers } = this.world;
    for (const [name, game] of this.games) {
      const { player, day, log } = server.games.get(name);
      if (game.receipts.length || !server.isOpen(day)) continue;
      if (browsers.some((browser) => this.isAhead(browser, player, day))) continue;
      const states = statesOf(log);
      for (const [tile, state] of states.entries()) {
        const changes = Object.values(game.left.get(tile) ?? {});
        const left = changes.map(({ to }) => to);
        const agreed = game.agreed?.[tile] ?? `${log.dealt[tile]}`;
        // A slip that was taken back is no change, and a reset takes back only what its device knew of.
        if (changes.every(({ from, to, kind }) => from === to || (kind === 'reset' && from !== agreed)))
          left.push(agreed);
        ensure(
          left.includes(state),
          'move lost',
          () => `${name}: tile ${tile} is ${state}, and was left as ${left.join(' or ')}`,
        );
      }
      game.agreed = states;
      game.left.clear();
    }
  }

  /** Each win is stored once, for the player who made it, and is charged only for what they did and saw. */
  checkWins() {
    for (const [name, { win }] of this.world.server.games) {
      const game = this.games.get(name);
      const made = game?.receipts.find(({ events }) => `${events}` === `${win?.events}`);
      ensure(win ? made : !game?.receipts.length, 'win', () => `${name}: ${win ? 'nobody made it' : 'never stored'}`);
      if (!win) continue;
      const { hints, reworks, moves, elapsed_ms } = win.result;
      const ms = elapsed_ms - 15000 * hints;
      // A saved clock is never 0, and never stands at a hint that was shown: each may add a millisecond.
      const playedMs = made.shownMs - (made.offline ? 0 : made.satMs) + 1 + game.hints.size;
      ensure(hints <= game.hints.size, 'hints', () => `${name}: ${hints} charged, ${game.hints.size} shown`);
      ensure(reworks <= game.reworks, 'reworks', () => `${name}: ${reworks} charged, ${game.reworks} made`);
      ensure(ms <= playedMs, 'time', () => `${name}: ${ms} ms charged, ${playedMs} played`);
      // The page may not have known of hints on another device, and the server adds those.
      const added = hints - made.result.hints;
      ensure(made.result.elapsed_ms + 15000 * added === elapsed_ms, 'time', () => `${name}: the page said another`);
      const couldNotKnow = made.offline || game.hints.size > made.hints;
      ensure(!added || couldNotKnow, 'hints', () => `${name}: a page that was up to date left out ${added}`);
      if (added) this.met.add('hint added');
      if (game.receipts.length > 1) this.met.add('two wins');
      if (game.pages.size > 1) continue;
      // On one page there is no doubt to give the benefit of, so nothing may go uncharged either.
      const [did, charged] = [score(game.moves), { moves, hints, reworks }].map((each) => JSON.stringify(each));
      ensure(did === charged, 'score', () => `${name}: ${charged} charged for ${did}`);
      ensure(ms >= made.shownMs, 'time', () => `${name}: ${ms} ms charged, ${made.shownMs} played`);
    }
  }

  #gameOf({ me, day }) {
    const name = `${me.player.id} ${day}`;
    if (!this.games.has(name)) this.games.set(name, new Game());
    return this.games.get(name);
  }

  #isBehind(browser, player, day) {
    const { events } = this.world.server.games.get(`${player} ${day}`).log;
    const saved = browser.disk(player).games.get(`day:${day}`)?.events ?? [];
    return `${saved[events.length - 1]}` !== `${events.at(-1)}` && events.length > 0;
  }

  #boardCame(page, { attempt, day, events }) {
    const game = this.games.get(attempt);
    if (!game) return;
    const here = game.on(page.browser);
    const news = events.filter((event) => !here.log?.has(`${event}`));
    for (const [kind, , , tile] of news.length ? events : []) if (kind === 'turn') here.turned.add(tile);
    if (news.length) here.visits.push(null);
    if (news.length) Object.assign(here, { movedAt: -Infinity, satMs: 0 });
    if (news.length && this.isAhead(page.browser, attempt.split(' ')[0], day)) this.met.add('fork');
    here.log = new Set([...(here.log ?? []), ...news.map(String)]);
  }

  #hintShown(game, { browser, view }) {
    game.hints.add(view.hint.asked);
    game.moves.push(['hint']);
    game.on(browser).visits.push(null);
    this.met.add('hint shown');
  }

  #moved({ browser, view }, change, before) {
    const { kind } = change;
    const game = this.#gameOf(before);
    const here = game.on(browser);
    if (here.shownMs - here.movedAt <= LONGEST_THOUGHT_MS) game.satMs -= here.satMs;
    Object.assign(here, { movedAt: here.shownMs, satMs: 0 });
    const [was, is] = [before.board, view.board].map(statesOf);
    const changed = [...is.keys()].filter((tile) => is[tile] !== was[tile]);
    for (const tile of changed) {
      const left = game.left.get(tile) ?? {};
      game.left.set(tile, {
        ...left,
        [browser.name]: { from: left[browser.name]?.from ?? was[tile], to: is[tile], kind },
      });
    }
    const saved = browser.disk(before.me.player.id).games.get(`day:${before.day}`);
    (here.log ??= new Set()).add(`${saved.events.at(-1)}`);
    if (kind === 'reset') {
      game.moves.push([kind]);
      game.reworks++;
      here.visits.push(null);
    } else if (kind !== 'pin') this.#turned(game, here, change);
  }

  #turned(game, { visits, turned }, { tile, quarters }) {
    game.moves.push(['turn', tile, quarters]);
    const going = visits.at(-1)?.tile === tile ? visits.pop() : null;
    if (!going && (turned.has(tile) || visits.some((visit) => visit?.tile === tile))) game.reworks++;
    const sum = (quarters + (going?.quarters ?? 0)) % 4;
    if (sum) visits.push({ tile, quarters: sum });
  }
}
