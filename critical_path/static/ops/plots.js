/** SVG plots. They are laid out in percentages, so their text keeps its size on any screen. */

import { el, svg } from '../ui/dom.js';
import { table } from './parts.js';

const HEIGHT = 160;
const TICK = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

/** A round number, at or above `most`, whose half is whole. @param {number} most */
function ceiling(most) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  const steps = unit < 10 ? [2, 4, 6, 8, 10] : [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10];
  return unit * (steps.find((step) => step * unit >= most) ?? 10);
}

/** @param {number} top @param {string} unit */
function gridLines(top, unit) {
  return [0, 0.5, 1].flatMap((part) => {
    const y = HEIGHT * (1 - part);
    const label = svg('text', { x: -8, y: y + 4, 'text-anchor': 'end' }, TICK.format(top * part) + unit);
    return [svg('line', { x1: 0, x2: '100%', y1: y, y2: y }), label];
  });
}

/** At most four labels, which is what a phone has room for. @param {string[]} labels */
function axis(labels) {
  const every = Math.ceil(labels.length / 4);
  return labels.map((label, place) => {
    const at = { x: `${(100 * (place + 0.5)) / labels.length}%`, y: HEIGHT + 18, 'text-anchor': 'middle' };
    return place % every === 0 && svg('text', at, label);
  });
}

/**
 * Columns, with the last series in front. Pointing at one reads it out, and the same figures follow as a table.
 * @param {object} plot
 * @param {string} plot.title
 * @param {string} plot.across What the labels are.
 * @param {string[]} plot.labels
 * @param {Record<string, number[]>} plot.series
 * @param {string} [plot.unit]
 */
export function columns({ title, across, labels, series, unit = '' }) {
  const names = Object.keys(series);
  const top = ceiling(Math.max(...Object.values(series).flat()));
  const width = 100 / labels.length;
  const values = (/** @type {number} */ place) =>
    names.map((name) => series[name][place].toLocaleString('en-US') + unit);
  const layer = (/** @type {string} */ name) => (name === names.at(-1) ? 'front' : 'back');
  const readout = el('span', { class: 'readout' });
  const bars = labels.map((label, place) => {
    const onpointerenter = () => (readout.textContent = `${label}: ${values(place).join(' / ')}`);
    const rects = names.map((name) => {
      const height = (HEIGHT * series[name][place]) / top;
      const box = { x: `${width * (place + 0.14)}%`, width: `${width * 0.72}%`, y: HEIGHT - height, height };
      return svg('rect', { class: layer(name), rx: 2, ...box });
    });
    const target = svg('rect', { class: 'target', x: `${width * place}%`, width: `${width}%`, height: HEIGHT });
    return svg('g', { onpointerenter, onpointerleave: () => readout.replaceChildren() }, target, ...rects);
  });
  const legend = el(
    'p',
    { class: 'legend' },
    ...names.map((name) => el('span', { class: layer(name) }, name)),
    readout,
  );
  const frame = { class: 'plot', width: '100%', height: HEIGHT + 24, role: 'img', 'aria-label': title };
  const figures = table(
    `${title}, as a table`,
    [across, ...names],
    labels.map((label, place) => [label, ...values(place)]),
  );
  return el(
    'div',
    {},
    legend,
    el('div', { class: 'gutter' }, svg('svg', frame, ...gridLines(top, unit), ...bars, ...axis(labels))),
    el('details', {}, el('summary', {}, 'As a table'), figures),
  );
}

/**
 * Labelled horizontal bars.
 * @param {{label: string, value: string, note: string, part: number}[]} rows `part` runs from 0 to 1.
 */
export function meters(rows) {
  const items = rows.map(({ label, value, note, part }) => {
    const track = svg('rect', { class: 'track', width: '100%', height: 12, rx: 6 });
    const filled = svg('rect', { class: 'front', width: `${100 * (part || 0)}%`, height: 12, rx: 6 });
    const words = el('p', {}, el('span', {}, label), el('span', { class: 'muted' }, note), el('b', {}, value));
    return el(
      'li',
      {},
      words,
      svg('svg', { class: 'plot', width: '100%', height: 12, 'aria-hidden': true }, track, filled),
    );
  });
  return el('ul', { class: 'meters' }, ...items);
}
