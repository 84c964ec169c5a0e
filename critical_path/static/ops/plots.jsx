/** SVG plots. They are laid out in percentages, so their text keeps its size on any screen. */

import { useState } from 'preact/hooks';

import { count } from './format.js';
import { Row, Table } from './parts.jsx';

const HEIGHT = 160;
const TICK = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

/** A round number, at or above `most`, whose half is whole. @param {number} most */
function ceiling(most) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  const steps = unit < 10 ? [2, 4, 6, 8, 10] : [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10];
  return unit * (steps.find((step) => step * unit >= most) ?? 10);
}

/** @param {{top: number, unit: string}} props */
function GridLines({ top, unit }) {
  return [0, 0.5, 1].map((part) => {
    const y = HEIGHT * (1 - part);
    return (
      <>
        <line x1={0} x2="100%" y1={y} y2={y} />
        <text x={-8} y={y + 4} text-anchor="end">
          {TICK.format(top * part) + unit}
        </text>
      </>
    );
  });
}

/** At most four labels, which is what a phone has room for. @param {{labels: string[]}} props */
function Axis({ labels }) {
  const every = Math.ceil(labels.length / 4);
  return labels.map(
    (label, place) =>
      place % every === 0 && (
        <text x={`${(100 * (place + 0.5)) / labels.length}%`} y={HEIGHT + 18} text-anchor="middle">
          {label}
        </text>
      ),
  );
}

/**
 * A column chart, with the last series in front. Pointing at a column reads it out, and a table has the same figures.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.across What the labels are.
 * @param {string[]} props.labels
 * @param {Record<string, number[]>} props.series
 * @param {string} [props.unit]
 */
export function Columns({ title, across, labels, series, unit = '' }) {
  const [pointedAt, setPointedAt] = useState(-1);
  const names = Object.keys(series);
  const top = ceiling(Math.max(...Object.values(series).flat()));
  const width = 100 / labels.length;
  const values = (/** @type {number} */ place) => names.map((name) => count(series[name][place]) + unit);
  const layer = (/** @type {string} */ name) => (name === names.at(-1) ? 'front' : 'back');

  const columns = labels.map((_, place) => (
    <g onPointerEnter={() => setPointedAt(place)} onPointerLeave={() => setPointedAt(-1)}>
      <rect class="target" x={`${width * place}%`} width={`${width}%`} height={HEIGHT} />
      {names.map((name) => {
        const height = (HEIGHT * series[name][place]) / top;
        const box = { x: `${width * (place + 0.14)}%`, width: `${width * 0.72}%`, y: HEIGHT - height, height };
        return <rect class={layer(name)} rx={2} {...box} />;
      })}
    </g>
  ));
  return (
    <div>
      <p class="legend">
        {names.map((name) => (
          <span class={layer(name)}>{name}</span>
        ))}
        <span class="readout">{labels[pointedAt] && `${labels[pointedAt]}: ${values(pointedAt).join(' / ')}`}</span>
      </p>
      <div class="gutter">
        <svg class="plot" width="100%" height={HEIGHT + 24} role="img" aria-label={title}>
          <GridLines top={top} unit={unit} />
          {columns}
          <Axis labels={labels} />
        </svg>
      </div>
      <details>
        <summary>As a table</summary>
        <Table label={`${title}, as a table`} headings={[across, ...names]}>
          {labels.map((label, place) => (
            <Row cells={[label, ...values(place)]} />
          ))}
        </Table>
      </details>
    </div>
  );
}

/**
 * Labelled horizontal bars.
 * @param {{rows: {label: string, value: string, note: string, part: number}[]}} props `part` runs from 0 to 1.
 */
export function Meters({ rows }) {
  return (
    <ul class="meters">
      {rows.map(({ label, value, note, part }) => (
        <li key={label}>
          <p>
            <span>{label}</span>
            <span class="muted">{note}</span>
            <b>{value}</b>
          </p>
          <svg class="plot" width="100%" height={12} aria-hidden="true">
            <rect class="track" width="100%" height={12} rx={6} />
            <rect class="front" width={`${100 * (part || 0)}%`} height={12} rx={6} />
          </svg>
        </li>
      ))}
    </ul>
  );
}
