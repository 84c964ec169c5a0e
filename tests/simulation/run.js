/**
 * `node tests/simulation/run.js FIRST_SEED COUNT [CLIENT_FOLDER]` runs that many schedules, and prints a report as JSON.
 * For each kind of fault it gives the first seed, and that seed's shortest schedule.
 */

import { pathToFileURL } from 'node:url';

import { run, scheduleOf, shrink } from './schedule.js';

const [first, count, folder] = process.argv.slice(2);
const client = folder ? pathToFileURL(`${folder}/`) : new URL('../../critical_path/static/', import.meta.url);
const { Machine } = await import(new URL('machine/machine.js', client));

const report = { schedules: 0, met: {}, faults: {} };
for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const schedule = scheduleOf(seed);
  const { met, error } = run(Machine, schedule);
  report.schedules++;
  for (const what of new Set([...met, ...schedule.steps.map(([name]) => name)]))
    report.met[what] = (report.met[what] ?? 0) + 1;
  if (error) (report.faults[error.kind ?? 'crash'] ??= describe(seed, schedule, error)).count++;
}
process.stdout.write(`${JSON.stringify(report, null, 1)}\n`);

function describe(seed, schedule, { kind }) {
  const { layout, steps } = shrink(Machine, schedule, kind);
  const { error } = run(Machine, { layout, steps });
  const shortest = steps.map((step) => step.join(' ')).join('; ');
  return { count: 0, seed, problem: kind ? error.message : error.stack, layout, shortest };
}
