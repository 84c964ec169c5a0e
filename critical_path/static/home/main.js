/** The home page: shows the screen that the address names, for whoever is signed in. */

import { session } from '../device/api.js';
import { config } from '../device/config.js';
import { startBackgroundWork } from '../page/background.js';
import { pageHeader } from '../page/header.js';
import { loadWords } from '../page/language.js';
import { topDialog } from '../ui/announce.js';
import { ICONS, icon } from '../ui/controls.js';
import { el, fill, focusOn } from '../ui/dom.js';
import { t } from '../wording/words.js';
import { dashboard } from './dashboard.js';
import { loadingScreen, problemOf, problemScreen, showSignedOut } from './placeholders.js';
import { followPlayer } from './player.js';
import { Visit } from './visit.js';

/** @import { Player, PlayerStatus } from './player.js' */

const stats = () => import('../results/stats.js');

/** @type {Map<string, import('./visit.js').Screen>} */
const SCREENS = new Map();
SCREENS.set('#stats', { build: async (me) => (await stats()).dailyStatsScreen(me) });
SCREENS.set('#settings', {
  build: async (me) => (await import('../settings/settings.js')).settingsScreen(me),
  refreshesItself: true,
});
if (config.practice) {
  SCREENS.set('#practice', {
    build: async (me) => (await import('../practice/level-select.js')).levelSelectScreen(me),
  });
  SCREENS.set('#practice-stats', { build: async (me) => (await stats()).practiceStatsScreen(me) });
}

await loadWords();

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const back = el(
  'a',
  { class: 'icon-button', href: '#', 'aria-label': t('common-back'), hidden: true },
  icon(ICONS.back),
);
const header = pageHeader({ before: back });
const home = dashboard();

/** @type {PlayerStatus | undefined} Undefined until the first answer. */
let status;
/** What is on show. While it stays the same nothing is redrawn, so focus and half-filled forms survive a refresh. */
let shown = '';
/** @type {Visit | undefined} */
let visit;
let cameFrom = '';

/**
 * Focus goes to `first`, else to what the screen marks with `data-first-focus`, else to its heading. The mark's value,
 * if it has one, is how far down the window to put it.
 * @param {HTMLElement} screen
 * @param {HTMLElement | null} [first]
 */
function present(screen, first) {
  fill(main, screen);
  const heading = /** @type {HTMLElement} */ (screen.querySelector('h1'));
  const marked = /** @type {HTMLElement | null} */ (screen.querySelector('[data-first-focus]'));
  const name = heading.getAttribute('aria-label') ?? heading.textContent;
  heading.tabIndex = -1;
  document.title = screen === home.element ? config.name : `${name} – ${config.name}`;
  scrollTo(0, 0);
  if (marked?.dataset.firstFocus) scrollTo(0, marked.getBoundingClientRect().top - Number(marked.dataset.firstFocus));
  const target = first ?? marked ?? heading;
  focusOn(target);
  target.scrollIntoView({ block: 'nearest' });
}

/** @param {string} what @returns {boolean} Whether it is new, and so has to be drawn. */
function turnTo(what) {
  if (what === shown) return false;
  shown = what;
  visit?.end();
  visit = undefined;
  return true;
}

/** @param {Player} player */
function showScreen(player) {
  const screen = SCREENS.get(location.hash);
  const address = screen ? location.hash : '';
  home.update(player);
  if (!turnTo(`${player.me.player.id} ${address}`)) return visit?.refresh(player.me);
  if (screen) visit = new Visit(screen, player.me, { present, askWhoIsHere: refresh });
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

function tryAgain() {
  status = undefined;
  draw();
  refresh();
}

const refresh = followPlayer((news) => {
  // The sign-in form may be half filled. It says when it is done.
  if (shown === 'signed out' && (session.token || news instanceof Error)) return;
  status = news;
  draw();
});

document.body.prepend(header.element);
addEventListener('hashchange', draw);
addEventListener('gamepadpress', (event) => {
  if (/** @type {CustomEvent} */ (event).detail === 'b' && !back.hidden && !topDialog()) back.click();
});
startBackgroundWork();
draw();
