/** The page's building blocks, and its ways of writing figures. */

import { el } from '../ui/dom.js';

/** @import { Child } from '../ui/dom.js' */

const DAY_MS = 86_400_000;
const SHORT_DAY = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' });
const FULL_DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

let thisYear = '';

/** @param {string} today The server's. */
export function setToday(today) {
  thisYear = today.slice(0, 4);
}

/** @param {number} value */
export const count = (value) => value.toLocaleString('en-US');
/** @param {number} part @param {number} whole */
export const share = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : '–');
/** @param {string} day */
export const shortDay = (day) => SHORT_DAY.format(new Date(day));
/** @param {string} day */
export const fullDay = (day) => FULL_DAY.format(new Date(day));
/** With its year, unless that is this one. @param {string} day */
export const nearDay = (day) => (day.startsWith(thisYear) ? shortDay(day) : fullDay(day));
/** @param {string} time In UTC, as the server gives it. */
export const moment = (time) => `${nearDay(time)}, ${time.slice(11, 16)} UTC`;

/** @param {number | null} seconds */
export function span(seconds) {
  if (seconds === null) return '–';
  if (seconds < 120) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 7200 ? `${Math.floor(seconds / 60)} min` : `${Math.floor(seconds / 3600)} h`;
}

/**
 * The days that end with `last`, oldest first.
 * @param {string} last
 * @param {number} length
 */
export function daysUntil(last, length) {
  const end = Date.parse(last);
  return Array.from({ length }, (_, place) => new Date(end - (length - 1 - place) * DAY_MS).toISOString().slice(0, 10));
}

/** @param {string} title */
export const idOf = (title) => title.toLowerCase().replace(/\W+/g, '-');

/**
 * @param {string} title
 * @param {string} note
 * @param {...Child} children
 */
export function card(title, note, ...children) {
  const heading = el(
    'div',
    {},
    el('h2', { id: idOf(title), tabindex: -1 }, title),
    el('p', { class: 'muted small' }, note),
  );
  return el('section', { class: 'card stack', 'aria-label': title }, heading, ...children);
}

/** @param {[label: string, value: string, note?: string][]} figures @param {string} [className] */
export function stats(figures, className = '') {
  const pairs = figures.map(([label, value, note]) =>
    el('div', {}, el('dt', {}, label), el('dd', {}, el('b', {}, value), note && el('span', { class: 'muted' }, note))),
  );
  return el('dl', { class: `stats ${className}` }, ...pairs);
}

/**
 * A table that scrolls by itself when it is too long or too wide.
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  const head = el('thead', {}, el('tr', {}, ...headings.map((heading) => el('th', { scope: 'col' }, heading))));
  const body = el('tbody', {}, ...rows.map((row) => el('tr', {}, ...row.map((cell) => el('td', {}, cell)))));
  return el('div', { class: 'scroller', role: 'group', 'aria-label': label, tabindex: 0 }, el('table', {}, head, body));
}

/** @param {string} text */
export const quiet = (text) => el('p', { class: 'muted small' }, text);

/** @param {unknown} error */
export const failure = (error) =>
  el('p', { class: 'error small', role: 'alert' }, /** @type {Error} */ (error).message);

/**
 * A player's name, which opens their days.
 * @param {string} player
 * @param {string} name
 */
export function playerLink(player, name) {
  const onclick = () => dispatchEvent(new CustomEvent('ops:player', { detail: player }));
  return el('button', { type: 'button', class: 'link', onclick }, el('bdi', {}, name));
}
