/** The audit: the suspect share of each day, and the suspects with their reasons. */

import { el, fill } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { clockTime } from '../ui/time.js';
import { ops } from './api.js';
import { correctionButton } from './changes.js';
import { card, count, daysUntil, playerLink, quiet, share, shortDay } from './parts.js';
import { columns } from './plots.js';

/** @import { Audit, Suspect } from './types.js' */

/** @param {string} day @param {Suspect} suspect */
function entry(day, { player, name, elapsed_ms, route, excluded, reasons }) {
  const facts = ` · ${shortDay(day)} · ${clockTime(elapsed_ms)} by ${route}${excluded ? ' · excluded' : ''}`;
  const words = el('div', {}, el('p', {}, playerLink(player, name), facts), ...Object.values(reasons).map(quiet));
  return el('li', {}, words, correctionButton(excluded ? 'include' : 'exclude', { player, name, day }));
}

/** @param {Audit[]} audits */
function findings(audits) {
  const total = (/** @type {'completions' | 'suspect_count'} */ key) =>
    audits.reduce((sum, audit) => sum + audit[key], 0);
  const [suspects, completions] = [total('suspect_count'), total('completions')];
  const entries = audits.toReversed().flatMap((audit) => audit.suspects.map((suspect) => entry(audit.day, suspect)));
  const series = { 'Suspect share': audits.map((audit) => Math.round(1000 * (audit.suspect_share ?? 0)) / 10) };
  const labels = audits.map(({ day }) => shortDay(day));
  return [
    el(
      'p',
      { role: 'status' },
      `Suspect: ${count(suspects)} of ${count(completions)} completions (${share(suspects, completions)}).`,
    ),
    columns({ title: 'Suspect share by day', across: 'Day', labels, series, unit: '%' }),
    entries.length < suspects && quiet('Each day’s quickest are listed. `critical-path ops audit` lists them all.'),
    entries.length > 0 && el('ul', { class: 'entries' }, ...entries),
  ];
}

export function auditCard() {
  const results = el('div', { class: 'stack' });
  /** @type {Audit[]} */
  let audits = [];
  const spans = [1, 7, 30].map((days) =>
    el('option', { value: days, selected: days === 7 }, days > 1 ? `Last ${days} days` : 'Today'),
  );
  const run = form(
    'Run audit',
    [field('Days to audit', el('select', { name: 'days' }, ...spans))],
    async ({ days }) => {
      audits = [];
      try {
        for (const day of daysUntil((await ops('GET', 'state')).today, Number(days))) {
          fill(results, quiet(`Replaying ${shortDay(day)}…`));
          audits.push(await ops('GET', `audit/${day}`));
        }
      } finally {
        fill(results, ...(audits.length ? findings(audits) : []));
      }
    },
  );
  run.className = 'inline';
  addEventListener('ops:changed', (event) => {
    const { kind, player, day, undone_at } = /** @type {CustomEvent} */ (event).detail;
    const suspect = audits.find((audit) => audit.day === day)?.suspects.find((each) => each.player === player);
    if (!suspect) return;
    suspect.excluded = (kind === 'exclude') !== Boolean(undone_at);
    const scrolled = results.querySelector('.entries')?.scrollTop;
    fill(results, ...findings(audits));
    results.querySelector('.entries')?.scrollTo({ top: scrolled });
  });
  return card('Audit', 'Replays the logs and lists suspects. It changes nothing by itself.', run, results);
}
