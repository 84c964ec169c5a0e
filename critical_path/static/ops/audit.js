/** The audit: the suspect share of each day, and the suspects with their reasons. */

import { el, fill } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { clockTime } from '../ui/time.js';
import { ops } from './api.js';
import { correctionButton } from './changes.js';
import { card, count, daysUntil, playerLink, quiet, share, shortDay } from './parts.js';
import { columns } from './plots.js';

/** @import { Action, Audit, State, Suspect } from './types.js' */

/** @param {string} day @param {Suspect} suspect */
function entry(day, { player, name, elapsed_ms, route, excluded, reasons }) {
  const facts = ` · ${shortDay(day)} · ${clockTime(elapsed_ms)} by ${route}${excluded ? ' · excluded' : ''}`;
  const words = el('div', {}, el('p', {}, playerLink(player, name), facts), ...Object.values(reasons).map(quiet));
  return el('li', {}, words, correctionButton(excluded ? 'include' : 'exclude', { player, name, day }));
}

/** Runs of days, such as "May 4 to May 6, May 8". @param {string[]} days Oldest first. */
function inWords(days) {
  /** @type {string[][]} */
  const runs = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run?.at(-1) === daysUntil(day, 2)[0]) run.push(day);
    else runs.push([day]);
  }
  return runs.map((run) => [...new Set([run[0], run[run.length - 1]])].map(shortDay).join(' to ')).join(', ');
}

/** @param {Audit[]} audits */
function findings(audits) {
  if (!audits.length) return [];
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
      `Suspect: ${count(suspects)} of ${count(completions)} completions (${share(suspects, completions)}). `,
      `It covers ${inWords(audits.map(({ day }) => day))}.`,
    ),
    columns({ title: 'Suspect share by day', across: 'Day', labels, series, unit: '%' }),
    entries.length < suspects && quiet('Each day’s quickest are listed. “ops audit” lists them all.'),
    entries.length > 0 && el('ul', { class: 'entries' }, ...entries),
  ];
}

/**
 * Marks suspects as the record has them, whichever operator excluded them. Says whether any changed.
 * @param {Audit[]} audits
 * @param {Action[]} actions Newest first.
 */
function followRecord(audits, actions) {
  let changed = false;
  for (const { day, suspects } of audits) {
    for (const suspect of suspects) {
      const own = actions.filter(
        (each) => each.player === suspect.player && each.day === day && each.kind !== 'restore',
      );
      if (!own.length) continue;
      const standing = own.find((each) => !each.undone_at);
      const excluded = standing ? standing.kind === 'exclude' : own[own.length - 1].kind === 'include';
      changed ||= excluded !== suspect.excluded;
      suspect.excluded = excluded;
    }
  }
  return changed;
}

export function auditCard() {
  const results = el('div', { class: 'stack' });
  /** @type {Audit[]} */
  let audits = [];

  /** A day that fails is named, and the others go on. @param {string[]} days */
  async function audit(days) {
    const progress = el('progress', { max: days.length, value: 0, 'aria-label': 'Days audited' });
    const [done, failed] = [/** @type {Audit[]} */ ([]), /** @type {string[]} */ ([])];
    let cause = '';
    audits = [];
    for (const day of days) {
      fill(results, quiet(`Replaying ${shortDay(day)}…`), progress);
      try {
        done.push(await ops('GET', `audit/${day}`));
      } catch (error) {
        failed.push(day);
        cause = /** @type {Error} */ (error).message;
      }
      progress.value += 1;
    }
    audits = done;
    fill(results, ...findings(audits));
    if (failed.length) throw new Error(`Not audited: ${inWords(failed)}. ${cause}`);
  }

  const spans = [1, 7, 30].map((days) =>
    el('option', { value: days, selected: days === 7 }, days > 1 ? `Last ${days} days` : 'Today'),
  );
  const run = form('Run audit', [field('Days to audit', el('select', { name: 'days' }, ...spans))], async ({ days }) =>
    audit(daysUntil((await ops('GET', 'state')).today, Number(days))),
  );
  run.className = 'inline';
  addEventListener('ops:state', (event) => {
    if (!followRecord(audits, /** @type {CustomEvent<State>} */ (event).detail.actions)) return;
    const scrolled = results.querySelector('.entries')?.scrollTop;
    fill(results, ...findings(audits));
    results.querySelector('.entries')?.scrollTo({ top: scrolled });
  });
  return card('Audit', 'Replays the logs and lists suspects. It changes nothing by itself.', run, results);
}
