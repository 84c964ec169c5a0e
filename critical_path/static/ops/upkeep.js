/** The flag, the jobs and the purge. */

import { button } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { ops } from './api.js';
import { askReason } from './changes.js';
import { count, nearDay, span, stats } from './parts.js';
import { meters } from './plots.js';

/** @import { Role } from './types.js' */

const FLAG = 'critical-path-full-product';
const STAGES = [0, 10, 25, 50, 100];

/** @param {number} percent */
function setFlag(percent) {
  const text =
    'Every node follows within 5 s. Play goes on for the rest, and what they earn appears when they are let in.';
  const question = { title: `Set the flag to ${percent}%`, text, action: 'Set', optional: true };
  askReason(question, (asking) => ops('PUT', `flags/${FLAG}`, { percent, ...asking }));
}

/** @param {Record<string, number>} flags @param {Role} role */
export function flagControls(flags, role) {
  const percent = flags[FLAG];
  const meter = meters([{ label: FLAG, note: '', value: `${percent}%`, part: percent / 100 }]);
  if (role !== 'admin') return [meter];
  const stages = STAGES.map((state) => {
    const control = button(`${state}%`, () => setFlag(state), state === percent ? 'primary' : '');
    control.ariaPressed = String(state === percent);
    return control;
  });
  const input = el('input', { type: 'number', name: 'percent', min: 0, max: 100, required: true });
  const other = form('Set', [field('Another percentage', input)], async () => setFlag(input.valueAsNumber));
  other.className = 'inline';
  return [meter, el('div', { class: 'row', role: 'group', 'aria-label': 'Stages' }, ...stages), other];
}

/** @param {Record<string, number>} ages */
export function jobAges(ages) {
  return stats(
    Object.entries(ages).map(([job, seconds]) => [job, span(seconds)]),
    'compact',
  );
}

export function purgeForm() {
  const outcome = el(
    'p',
    { class: 'muted small', role: 'status' },
    'Raw logs and events are purged hourly, after 45 days.',
  );
  const purge = form('Purge now', [outcome], async () => {
    const { logs, events, before } = await ops('POST', 'purge');
    outcome.textContent = `Purged ${count(logs)} logs and ${count(events)} events from before ${nearDay(before)}.`;
  });
  purge.className = 'inline';
  return purge;
}
