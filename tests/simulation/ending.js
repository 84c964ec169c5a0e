/** How every run ends: the network comes back, the player visits each device, and each board is finished. */

import { ensure } from './oracle.js';
import { PLAYERS } from './world.js';

const PATIENCE_MS = 150000;

/** Why a page has not settled on the server's state, if it has not. */
function unsettled({ view, hidden, browser, world: { server, oracle, pages } }) {
  const { phase, link, me, day, board, save } = view;
  if (['loading', 'starting', 'error'].includes(phase) || view.resuming) return `is still in ${phase}`;
  if (!me) return null;
  if (me.stale || link === 'offline' || link === 'reconnecting') return 'says that it is offline';
  const unsent = browser.session.player === me.player.id && browser.disk(me.player.id).receipts.size;
  if (save === 'saving' || unsent) return 'is still saving';
  const game = server.games.get(`${me.player.id} ${day}`);
  if (!game || !server.isOpen(day) || browser.session.player !== me.player.id) return null;
  const inPlay = phase === 'playing' || phase === 'paused';
  if (game.win) return !hidden && (inPlay || phase === 'taken_over') ? 'does not know of the win' : null;
  if (inPlay && `${link} ${board.tiles} ${board.pins}` !== `online ${game.log.tiles} ${game.log.pins}`) {
    return "shows another board than the server's";
  }
  const busy = pages.some((page) => page.view.phase === 'playing');
  return !busy && oracle.isAhead(browser, me.player.id, day) ? 'keeps moves from the server' : null;
}

/** Once the network is back, every device settles on the server's state with no tap. */
function settle(world) {
  const stuck = () => world.pages.find(unsettled);
  world.pass(2000);
  for (let waited = 0; stuck() && waited < PATIENCE_MS; waited += 5000) world.pass(5000);
  ensure(!stuck(), 'unsettled', () => `page ${stuck().name} ${unsettled(stuck())}`);
  world.oracle.checkMoves();
}

function visit(world, page, player, ...steps) {
  const { view, browser, name } = page;
  if (view.me?.player.id !== player || browser.session.player !== player) world.take(['signIn', name, player]);
  for (const step of ['play', ...steps]) {
    world.pass(500);
    world.take([step, name]);
  }
  world.pass(500);
}

export function finish(world) {
  const { pages, browsers, oracle } = world;
  world.take(['skew', 0, 0]);
  for (const { name } of pages)
    for (const step of [['wake'], ['link', 'up'], ['latency', 20]]) world.take(step.toSpliced(1, 0, name));
  settle(world);
  for (const { name } of pages) world.take(['hide', name]);
  settle(world);
  for (const player of PLAYERS.filter((each) => [...oracle.games.keys()].some((name) => name.startsWith(each)))) {
    for (const { pages } of browsers) visit(world, pages[0], player, 'pause');
    visit(world, pages[0], player, 'solve');
    settle(world);
  }
  oracle.checkWins();
}
