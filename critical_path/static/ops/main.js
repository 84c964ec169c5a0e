/** The `/ops` page: asks for the token, then shows the figures and the controls. */

import { button } from '../ui/controls.js';
import { el, fill, redrawer } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { longDay } from '../ui/time.js';
import { hasToken, keepToken, ops } from './api.js';
import { auditCard } from './audit.js';
import { record } from './changes.js';
import { overview } from './overview.js';
import { card, failure, idOf, quiet } from './parts.js';
import { playerCard } from './player.js';
import { flagControls, jobAges, purgeForm } from './upkeep.js';

/** @import { Figures } from './types.js' */

const main = /** @type {HTMLElement} */ (document.querySelector('main'));

function lock() {
  keepToken('');
  location.reload();
}

function askForToken() {
  const input = el('input', { type: 'password', name: 'token', required: true, autocomplete: 'current-password' });
  const unlock = form(
    'Unlock',
    [field('Ops token', input, 'The value of CRITICAL_PATH_OPS_TOKEN. It stays in this tab.')],
    async () => {
      keepToken(input.value.trim());
      await ops('GET', 'state').catch((error) => {
        keepToken('');
        throw error;
      });
      showDashboard();
    },
  );
  fill(main, el('div', { class: 'card stack gate' }, el('h1', {}, 'Operations'), unlock));
  input.focus();
}

/** Gives the page's parts that follow the server, and the function that reads them again. */
function liveParts() {
  const [problem, top, flag, jobs, changes] = Array.from({ length: 5 }, () => el('div', { class: 'stack' }));
  const date = el('p', { class: 'eyebrow' });
  const spans = [7, 30, 45].map((days) => el('option', { value: days, selected: days === 30 }, `Last ${days} days`));
  const days = el('select', { 'aria-label': 'Span of the figures', onchange: refresh }, ...spans);
  const [drawFlag, drawChanges] = [flag, changes].map(redrawer);
  fill(top, quiet('Counting…'));

  async function refresh() {
    try {
      const { today, flags, actions } = await ops('GET', 'state');
      fill(date, longDay(today));
      drawFlag(flags, () => flagControls(flags));
      drawChanges(actions, () => [record(actions)]);
      /** @type {Figures} */
      const figures = await ops('GET', `figures?days=${days.value}`);
      fill(top, ...overview(figures));
      fill(jobs, jobAges(figures.job_ages_s));
      fill(problem);
    } catch (error) {
      if (/** @type {{status?: number}} */ (error).status === 401) lock();
      else fill(problem, failure(error));
    }
  }

  return { problem, top, flag, jobs, changes, date, days, refresh };
}

/** @param {string} title */
const jumpTo = (title) => el('a', { href: `#${idOf(title)}` }, title);

function showDashboard() {
  const { problem, top, flag, jobs, changes, date, days, refresh } = liveParts();
  const heading = el('h1', { tabindex: -1 }, 'Operations');
  const tools = el(
    'div',
    { class: 'row' },
    el('div', { class: 'field' }, days),
    button('Refresh', refresh),
    button('Lock', lock, 'quiet'),
  );
  const cards = [
    playerCard(),
    auditCard(),
    card('Flag', 'The safety switch for XP, themes and the share card.', flag),
    card('Jobs', 'The time since each last finished.', jobs, purgeForm()),
  ];
  fill(
    main,
    el('header', { class: 'row masthead' }, el('div', {}, date, heading), tools),
    el('nav', { class: 'row', 'aria-label': 'Sections' }, ...['Player', 'Audit', 'Flag', 'Jobs', 'Record'].map(jumpTo)),
    problem,
    top,
    el('div', { class: 'pairs' }, ...cards),
    card('Record', 'The latest changes, newest first.', changes),
  );
  heading.focus();
  addEventListener('ops:changed', refresh);
  refresh();
}

if (hasToken()) showDashboard();
else askForToken();
