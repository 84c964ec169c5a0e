/** The home page: shows the screen that the address names, for whoever is signed in. */

import { session } from '../device/api.js';
import { config } from '../device/config.js';
import { startBackgroundWork } from '../page/background.js';
import { pageHeader } from '../page/header.js';
import { topDialog } from '../ui/announce.js';
import { ICONS, icon } from '../ui/controls.js';
import { el, fill } from '../ui/dom.js';
import { COMMON } from '../wording/common.js';
import { dashboard } from './dashboard.js';
import { loadingScreen, problemOf, problemScreen, showSignedOut } from './placeholders.js';
import { followPlayer } from './player.js';

/** @import { Me } from '../device/types.js' */
/** @import { Player, PlayerStatus } from './player.js' */

/** @type {Map<string, (me: Me) => Promise<HTMLElement>>} */
const SCREENS = new Map([
  ['#stats', async (me) => (await import('../results/stats.js')).dailyStatsScreen(me)],
  ['#settings', async (me) => (await import('../settings/settings.js')).settingsScreen(me)],
]);
if (config.practice) {
  SCREENS.set('#practice', async () => (await import('../practice/level-select.js')).levelSelectScreen());
  SCREENS.set('#practice-stats', async () => (await import('../results/stats.js')).practiceStatsScreen());
}

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const back = el('a', { class: 'icon-button', href: '#', 'aria-label': COMMON.back, hidden: true }, icon(ICONS.back));
const header = pageHeader({ before: back });
const home = dashboard();

/** @type {PlayerStatus | undefined} Undefined until the first answer. */
let status;
/** What is on show. While it stays the same nothing is redrawn, so focus and half-filled forms survive a refresh. */
let shown = '';
let openings = 0;
let cameFrom = '';

/**
 * Focus goes to `first`, else to what the screen marks with `data-first-focus`, else to its heading.
 * @param {HTMLElement} screen
 * @param {HTMLElement | null} [first]
 */
function present(screen, first) {
  fill(main, screen);
  const heading = /** @type {HTMLElement} */ (screen.querySelector('h1'));
  heading.tabIndex = -1;
  document.title = screen === home.element ? config.name : `${heading.textContent} – ${config.name}`;
  scrollTo(0, 0);
  (first ?? /** @type {HTMLElement | null} */ (screen.querySelector('[data-first-focus]')) ?? heading).focus();
}

/** @param {string} what @returns {boolean} Whether it is new, and so has to be drawn. */
function turnTo(what) {
  if (what === shown) return false;
  shown = what;
  openings++;
  return true;
}

/** @param {(me: Me) => Promise<HTMLElement>} build @param {Me} me */
async function open(build, me) {
  const mine = openings;
  present(loadingScreen());
  try {
    const screen = await build(me);
    if (mine === openings) present(screen);
  } catch (/** @type {any} */ error) {
    if (mine !== openings) return;
    // A browser remembers that a module failed to load for as long as the page lives.
    const tryAgain = error.status === undefined ? () => location.reload() : reopen;
    present(problemScreen(error, tryAgain));
    addEventListener('online', () => mine === openings && tryAgain(), { once: true });
    if (error.status === 401) refresh();
    if (error.status === undefined && !(error instanceof TypeError)) throw error;
  }
}

/** @param {Player} player */
function showScreen(player) {
  const build = SCREENS.get(location.hash);
  const address = build ? location.hash : '';
  home.update(player);
  if (!turnTo(`${player.me.player.id} ${address}`)) return;
  if (build) open(build, player.me);
  else present(home.element, /** @type {HTMLElement | null} */ (home.element.querySelector(`[href="${cameFrom}"]`)));
  cameFrom = address;
}

function draw() {
  const player = status instanceof Error ? undefined : status;
  back.hidden = !player || !SCREENS.has(location.hash);
  if (player !== undefined) header.setPlayer(player && player.me);
  if (player) showScreen(player);
  else if (status instanceof Error) {
    if (turnTo(problemOf(status)[0])) present(problemScreen(status, tryAgain));
  } else if (player === undefined) {
    if (turnTo('loading')) present(loadingScreen());
  } else if (turnTo('signed out')) {
    document.title = config.name;
    showSignedOut(main, tryAgain);
  }
}

function reopen() {
  shown = '';
  draw();
}

function tryAgain() {
  status = undefined;
  draw();
  refresh();
}

const refresh = followPlayer((news) => {
  // The sign-in form may be half filled, or showing a recovery code. It says when it is done.
  if (shown === 'signed out' && (session.token || news instanceof Error)) return;
  status = news;
  draw();
});

document.body.prepend(header.element);
addEventListener('hashchange', draw);
// The back button can restore the page as it was left, with the stars and stats from before a game.
addEventListener('pageshow', (event) => event.persisted && !back.hidden && reopen());
addEventListener('gamepadpress', (event) => {
  if (/** @type {CustomEvent} */ (event).detail === 'b' && !back.hidden && !topDialog()) back.click();
});
startBackgroundWork();
draw();
