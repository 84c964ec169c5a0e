/** Values in a table. Each shows itself for reading, and keeps its raw value for the table's CSV file. */

import { count, share, shortDay, solveTime } from './format.js';

/** @param {number} value */
export const countCell = (value) => <data value={value}>{count(value)}</data>;

/** @param {string} day */
export const dayCell = (day) => <data value={day}>{shortDay(day)}</data>;

/** @param {number} part @param {number} whole */
export const shareCell = (part, whole) =>
  whole ? <data value={(part / whole).toFixed(4)}>{share(part, whole)}</data> : '–';

/** @param {number | null} seconds */
export const timeCell = (seconds) => (seconds === null ? '–' : <data value={seconds}>{solveTime(seconds)}</data>);
