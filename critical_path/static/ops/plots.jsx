/** SVG plots. They are laid out in percentages, so their text keeps its size on any screen. */

import { useState } from 'preact/hooks';

import { countCell, shareCell } from './cells.jsx';
import { count, share } from './format.js';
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
 * @param {string} props.across What the values are.
 * @param {(string | number)[]} props.values The day, or the like, that each column is for.
 * @param {(value: any) => string} props.label How one of those is shown.
 * @param {Record<string, number[]>} props.series
 * @param {string} [props.unit]
 */
export function Columns({ title, across, values, label, series, unit = '' }) {
  const labels = values.map((value) => label(value));
  const [pointedAt, setPointedAt] = useState(-1);
  const names = Object.keys(series);
  const top = ceiling(Math.max(...Object.values(series).flat()));
  const width = 100 / labels.length;
  const readings = (/** @type {number} */ place) => names.map((name) => count(series[name][place]) + unit);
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
        <span class="readout">{labels[pointedAt] && `${labels[pointedAt]}: ${readings(pointedAt).join(' / ')}`}</span>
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
          {values.map((value, place) => {
            const figures = names.map((name, n) => <data value={series[name][place]}>{readings(place)[n]}</data>);
            return <Row cells={[<data value={value}>{labels[place]}</data>, ...figures]} />;
          })}
        </Table>
      </details>
    </div>
  );
}

/**
 * Labelled horizontal bars, each a part of a whole, and a table of the same figures.
 * @param {{title: string, headings: string[], rows: {label: string, part: number, whole: number}[]}} props
 */
export function Meters({ title, headings, rows }) {
  return (
    <div>
      <div class="meters">
        {rows.map(({ label, part, whole }) => (
          <Meter
            key={label}
            label={label}
            note={`${count(part)} of ${count(whole)}`}
            value={share(part, whole)}
            filled={part / whole}
          />
        ))}
      </div>
      <details>
        <summary>As a table</summary>
        <Table label={`${title}, as a table`} headings={[...headings, 'Share']}>
          {rows.map(({ label, part, whole }) => (
            <Row cells={[label, countCell(part), countCell(whole), shareCell(part, whole)]} />
          ))}
        </Table>
      </details>
    </div>
  );
}

/** @param {{label: string, note?: string, value: string, filled: number}} props `filled` runs from 0 to 1. */
export function Meter({ label, note, value, filled }) {
  return (
    <div class="meter">
      <p>
        <span>{label}</span>
        <span class="muted">{note}</span>
        <b>{value}</b>
      </p>
      <svg class="plot" width="100%" height={12} aria-hidden="true">
        <rect class="track" width="100%" height={12} rx={6} />
        <rect class="front" width={`${100 * (filled || 0)}%`} height={12} rx={6} />
      </svg>
    </div>
  );
}
