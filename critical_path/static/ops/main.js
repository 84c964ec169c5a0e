/** The `/ops` page: asks for the token, then shows the figures and the controls that its role may use. */

import { config } from '../device/config.js';
import { button } from '../ui/controls.js';
import { el, fill, redrawer } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { longDay } from '../ui/time.js';
import { Words, useWords } from '../wording/words.js';
import { hasToken, keepToken, newest, ops } from './api.js';
import { auditCard } from './audit.js';
import { record } from './changes.js';
import { overview } from './overview.js';
import { card, count, failure, idOf, quiet, setToday } from './parts.js';
import { playerCard } from './player.js';
import { flagControls, jobAges, purgeForm } from './upkeep.js';
import { weekCard } from './week.js';

/** @import { Figures, State } from './types.js' */

useWords(new Words('en', 'ltr').add(config.words));

const main = /** @type {HTMLElement} */ (document.querySelector('main'));

function lock() {
  keepToken('');
  location.reload();
}

/** @param {unknown} error */
const isShutOut = (error) => [401, 403].includes(/** @type {{status: number}} */ (error).status);

function askForToken() {
  const input = el('input', { type: 'password', name: 'token', required: true, autocomplete: 'current-password' });
  const help = 'Yours from CRITICAL_PATH_OPS_TOKENS, or CRITICAL_PATH_OPS_TOKEN. It stays in this tab.';
  const unlock = form('Unlock', [field('Ops token', input, help)], async () => {
    keepToken(input.value.trim());
    const state = await ops('GET', 'state').catch((error) => {
      keepToken('');
      throw error;
    });
    showDashboard(state);
  });
  fill(main, el('div', { class: 'card stack gate' }, el('h1', {}, 'Operations'), unlock));
  input.focus();
}

async function useKeptToken() {
  try {
    showDashboard(await ops('GET', 'state'));
  } catch (error) {
    if (isShutOut(error)) return lock();
    const again = button('Try again', useKeptToken);
    fill(main, el('div', { class: 'card stack gate' }, el('h1', {}, 'Operations'), failure(error), again));
  }
}

/**
 * Gives the page's parts that follow the server, and the function that reads them again.
 * @param {State} first
 */
function liveParts(first) {
  const [problem, top, flag, jobs, changes] = Array.from({ length: 5 }, () => el('div', { class: 'stack' }));
  const date = el('p', { class: 'eyebrow' });
  const spans = [7, 30, 45].map((days) => el('option', { value: days, selected: days === 30 }, `Last ${days} days`));
  const days = el('select', { 'aria-label': 'Span of the figures', onchange: () => refresh() }, ...spans);
  const [drawFlag, drawChanges] = [flag, changes].map(redrawer);
  fill(top, quiet('Counting…'));

  const readState = newest((/** @type {State} */ state) => {
    const { today, role, flags, actions, action_count } = state;
    if (role !== first.role) location.reload();
    setToday(today);
    fill(date, longDay(today));
    drawFlag(flags, () => flagControls(flags, role));
    const more = `These are the latest ${actions.length} of ${count(action_count)}. “ops actions” lists them all.`;
    drawChanges([actions, today], () => [record(actions, role, today), action_count > actions.length && quiet(more)]);
    dispatchEvent(new CustomEvent('ops:state', { detail: state }));
  });
  const readFigures = newest((/** @type {Figures} */ figures) => {
    fill(top, ...overview(figures));
    fill(jobs, jobAges(figures.job_ages_s));
  });

  /** @param {Error} [earlier] A failure to go on showing. */
  async function refresh(earlier) {
    fill(problem, earlier && failure(earlier));
    if (earlier) problem.scrollIntoView({ block: 'center' });
    try {
      await Promise.all([readState('state'), readFigures(`figures?days=${days.value}`)]);
    } catch (error) {
      if (isShutOut(error)) lock();
      else fill(problem, failure(earlier ?? error));
    }
  }

  return { problem, top, flag, jobs, changes, date, days, refresh };
}

/** @param {HTMLElement} section */
const jumpTo = ({ ariaLabel }) => el('a', { href: `#${idOf(String(ariaLabel))}` }, ariaLabel);

/** @param {State} state */
function showDashboard(state) {
  const { problem, top, flag, jobs, changes, date, days, refresh } = liveParts(state);
  const isAdmin = state.role === 'admin';
  const heading = el('h1', { tabindex: -1 }, 'Operations');
  const who = el('p', { class: 'muted small' }, 'You are ', el('b', {}, state.actor), `, with the ${state.role} role.`);
  const tools = el(
    'div',
    { class: 'row' },
    el('div', { class: 'field' }, days),
    button('Refresh', () => refresh()),
    button('Lock', lock, 'quiet'),
  );
  const paired = [
    playerCard(state.role),
    ...(isAdmin ? [auditCard()] : []),
    card('Flag', 'The safety switch for XP, themes and the share card.', flag),
    card('Jobs', 'The time since each last finished.', jobs, isAdmin && purgeForm()),
  ];
  const wide = [...(isAdmin ? [weekCard()] : []), card('Record', 'The latest changes, newest first.', changes)];
  fill(
    main,
    el('header', { class: 'row masthead' }, el('div', {}, date, heading, who), tools),
    el('nav', { class: 'row', 'aria-label': 'Sections' }, ...[...paired, ...wide].map(jumpTo)),
    problem,
    top,
    el('div', { class: 'pairs' }, ...paired),
    ...wide,
  );
  heading.focus();
  addEventListener('ops:changed', (event) => refresh(/** @type {CustomEvent} */ (event).detail));
  refresh();
}

/** A double click's second half would land on whatever the first half opened, or uncovered. @param {MouseEvent} event */
function ignoreRepeat(event) {
  if (event.detail < 2 || !(/** @type {Element} */ (event.target).closest('button'))) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener('click', ignoreRepeat, true);
if (hasToken()) useKeptToken();
else askForToken();
