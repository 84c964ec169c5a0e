/** How the game is doing: alerts, today's figures and the plots. */

import { ICONS, icon } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { clockTime } from '../ui/time.js';
import { card, count, moment, playerLink, quiet, share, shortDay, span, stats, table } from './parts.js';
import { columns, meters } from './plots.js';

/** @import { Figures, Times } from './types.js' */

/** @param {number} seconds */
const time = (seconds) => clockTime(1000 * seconds);

/** @param {Figures} figures */
function alerts({ incidents, job_ages_s }) {
  /** @param {string} text */
  const warning = (text) => el('p', { class: 'notice alarm' }, icon(ICONS.info), text);
  if ((job_ages_s.alerts ?? Infinity) > 600)
    return [warning('Alerts are not being checked. Is a worker running the jobs?')];
  if (!incidents.length) return [el('p', { class: 'notice' }, icon(ICONS.check), 'No alert is open.')];
  return incidents.map(({ message, opened_at }) => warning(`${message} Open since ${moment(opened_at)}.`));
}

/** @param {Figures} figures */
function headline({ days, times, wins }) {
  const today = days[days.length - 1];
  const verdict = wins.verdict_p95_ms === null ? '–' : `${count(wins.verdict_p95_ms)} ms`;
  return stats(
    [
      ['Players today', count(today.players), `${count(days[days.length - 2].players)} yesterday`],
      ['Completions', count(today.completions), `${share(today.completions, today.players)} of players`],
      ['Median time', times.players ? time(times.p50_s) : '–', `${count(times.players)} ranked`],
      ['Verdict p95', verdict, wins.wins === 1 ? 'one win' : `last ${count(wins.wins)} wins`],
    ],
    'headline',
  );
}

/** @param {Figures} figures */
function byDay({ days }) {
  const title = 'Players and completions';
  const series = { Players: days.map((day) => day.players), Completions: days.map((day) => day.completions) };
  const plot = columns({ title, across: 'Day', labels: days.map(({ day }) => shortDay(day)), series });
  return card(title, 'A player is one who started the board. Days are UTC.', plot);
}

/** @param {Times} times */
function spread({ players, p10_s, p90_s, bin_s, bins }) {
  const title = 'Today’s times';
  if (!players) return card(title, 'No ranked time yet today.');
  const labels = bins.map((_, place) => time(place * bin_s) + (place === bins.length - 1 ? '+' : ''));
  const plot = columns({ title, across: 'From', labels, series: { Players: bins } });
  return card(title, `Eight in ten fall between ${time(p10_s)} and ${time(p90_s)}. A bar is ${bin_s} s.`, plot);
}

/** @param {Figures} figures */
function funnel({ funnel: { tapped, started, completed } }) {
  const steps = Object.entries({ 'Tapped the tile': tapped, Started: started, Completed: completed });
  const rows = steps.map(([label, n]) => ({ label, value: share(n, tapped), note: count(n), part: n / tapped }));
  return card('Funnel', 'Each player’s day counts once, from a tap on the tile.', meters(rows));
}

/** @param {Figures} figures */
function returns(figures) {
  const rows = figures.returns.map(({ day, players, returned }) => ({
    label: `Day ${day}`,
    value: share(returned, players),
    note: `${count(returned)} of ${count(players)}`,
    part: returned / players,
  }));
  return card('Return', 'Who wins again, with their first win as day 1. Restored days do not count.', meters(rows));
}

/** @param {Figures} figures */
function provisional({ days }) {
  const title = 'Provisional and confirmed wins';
  const series = { Provisional: days.map((day) => day.provisional), Confirmed: days.map((day) => day.confirmed) };
  const plot = columns({ title, across: 'Day', labels: days.map(({ day }) => shortDay(day)), series });
  return card(title, 'Wins that devices granted, and how many the server confirmed.', plot);
}

/** @param {Figures} figures */
function waiting({ wins }) {
  const figures = stats([
    ['Waiting', count(wins.waiting)],
    ['Over 24 h', count(wins.overdue)],
    ['Median lag', span(wins.lag_p50_s)],
    ['p95 lag', span(wins.lag_p95_s)],
  ]);
  const rows = wins.oldest_waiting.map(({ player, name, day, granted_at, overdue }) => [
    playerLink(player, name),
    shortDay(day),
    moment(granted_at),
    overdue ? el('span', { class: 'error' }, 'Overdue') : 'Waiting',
  ]);
  const list = rows.length
    ? table('Unconfirmed wins', ['Player', 'Board', 'Won', 'State'], rows)
    : quiet('No win is waiting.');
  const more = wins.waiting > rows.length && quiet(`These are the oldest ${rows.length} of ${count(wins.waiting)}.`);
  return card('Waiting to be confirmed', 'Oldest first. Open a player to restore the day.', figures, list, more);
}

/** @param {Figures} figures */
export function overview(figures) {
  const cards = [
    byDay(figures),
    spread(figures.times),
    funnel(figures),
    returns(figures),
    provisional(figures),
    waiting(figures),
  ];
  return [...alerts(figures), headline(figures), el('div', { class: 'pairs' }, ...cards)];
}
