/** The table of controls, which loads when it is asked for. */

import { el } from '../ui/dom.js';
import { CONTROLS } from '../wording/controls.js';

export function controlsTable() {
  const head = el('tr', {}, ...CONTROLS.columns.map((name) => el('th', { scope: 'col' }, name)));
  const rows = CONTROLS.rows.map(([action, ...ways]) =>
    el('tr', {}, el('th', { scope: 'row' }, action), ...ways.map((way) => el('td', {}, way))),
  );
  return el('table', {}, head, ...rows);
}
