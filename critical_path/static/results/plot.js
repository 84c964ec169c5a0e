/** The plot of recent times. Solves stand side by side whatever their dates, so a missed day leaves no gap. */

import { el } from '../ui/dom.js';
import { clockTime, monthDay } from '../ui/time.js';
import { t } from '../wording/words.js';
import { starRow } from './outcome.js';

/** @typedef {{day: string, size: number, elapsed_ms: number, stars: number}} Solve */

const MINUTE_MS = 60000;
const PERFECT = 3;
/** Fewer times than this make no shape, and are simply listed. */
const FEWEST_PLOTTED = 3;
/** One game that was left running would flatten all the rest, so the scale stops at this many times the median. */
const MOST_MEDIANS = 3;

/** @param {number[]} sorted */
function topOfScale(sorted) {
  const median = sorted[Math.floor((sorted.length - 1) / 2)];
  const highest = Math.min(sorted[sorted.length - 1], MOST_MEDIANS * median);
  return Math.max(1, Math.ceil(highest / MINUTE_MS)) * MINUTE_MS;
}

/** @param {Solve} solve @param {number} top */
function column({ day, elapsed_ms, stars }, top) {
  const title = t('stats-time-on', { day: monthDay(day), time: clockTime(elapsed_ms) });
  const bar = el('span', { title, 'data-perfect': stars === PERFECT, 'data-over': elapsed_ms > top });
  bar.style.setProperty('height', `${100 * Math.min(1, elapsed_ms / top)}%`);
  return bar;
}

/** @param {Solve[]} solves */
function picture(solves) {
  const times = solves.map(({ elapsed_ms }) => elapsed_ms);
  const sorted = times.toSorted((a, b) => a - b);
  const top = topOfScale(sorted);
  const [quickest, slowest, latest] = [sorted[0], sorted[sorted.length - 1], times[times.length - 1]].map(clockTime);
  return el(
    'div',
    {
      class: 'slab plot',
      role: 'img',
      'aria-label': t('stats-plot', { count: solves.length, quickest, slowest, latest }),
    },
    el('div', { class: 'plot-scale' }, ...[top, top / 2, 0].map((ms) => el('span', {}, ms ? clockTime(ms) : ''))),
    el('div', { class: 'plot-bars' }, ...solves.map((solve) => column(solve, top))),
    el(
      'p',
      { class: 'plot-key' },
      el('span', {}, el('i'), t('stats-perfect')),
      el('span', {}, t('stats-latest', { time: latest })),
    ),
  );
}

/** @param {Solve[]} solves */
function table(solves) {
  const rows = solves.toReversed().map(({ day, size, elapsed_ms, stars }) => {
    const cells = [t('stats-size', { size }), clockTime(elapsed_ms), starRow(stars)].map((cell) => el('td', {}, cell));
    return el('tr', {}, el('th', { scope: 'row' }, monthDay(day)), ...cells);
  });
  const columns = ['day', 'board', 'time', 'stars'];
  const head = el('tr', {}, ...columns.map((name) => el('th', { scope: 'col' }, t(`stats-column-${name}`))));
  return el('table', { 'aria-label': t('stats-recent') }, el('thead', {}, head), el('tbody', {}, ...rows));
}

/** @param {Solve[]} solves Oldest first, and at least one. */
export function recentTimes(solves) {
  const list = el('div', { class: 'card recent-list small' }, table(solves));
  const body =
    solves.length < FEWEST_PLOTTED
      ? [list]
      : [picture(solves), el('details', {}, el('summary', { class: 'small' }, t('stats-table')), list)];
  return el('section', { class: 'recent' }, el('h2', {}, t('stats-recent')), ...body);
}
