/** The lift on each day as a dot, with its 95% interval as a bar, beside a line at zero. */

import { signedShare } from './format.js';

/** @import { Period } from './types.js' */

const ROW = 56;
/** The distances between the axis's lines. An interval wider than the last of them allows runs off its end. */
const STEPS = [0.05, 0.1, 0.25, 0.5, 1];

/** At most five lines, of which one is zero, that span these lifts. @param {number[]} lifts */
function axisFor(lifts) {
  const [least, most] = [Math.min(-0.01, ...lifts), Math.max(0.1, ...lifts)];
  const step = STEPS.find((each) => Math.ceil(most / each) - Math.floor(least / each) <= 4) ?? 1;
  const first = Math.floor(least / step);
  const lines = Math.min(5, Math.ceil(most / step) - first + 1);
  return Array.from({ length: lines }, (_, place) => (first + place) * step);
}

/** @param {Pick<Period, 'returns' | 'verdicts'>} props */
export function LiftPlot({ returns, verdicts }) {
  const rows = Object.entries(returns);
  const axis = axisFor(rows.flatMap(([, { lift, low, high }]) => (lift === null ? [] : [low, high])));
  const [left, right] = [axis[0], axis[axis.length - 1]];
  const across = (/** @type {number} */ lift) => (100 * (Math.min(lift, right) - left)) / (right - left);
  const bottom = ROW * rows.length;
  return (
    <div class="lift">
      <svg class="plot" width="100%" height={bottom + 24} role="img" aria-label="The lift and its 95% interval, by day">
        {axis.map((lift) => {
          const x = `${across(lift)}%`;
          return (
            <>
              <line class={lift ? '' : 'zero'} x1={x} x2={x} y1={0} y2={bottom} />
              <text x={x} y={bottom + 18} text-anchor="middle">
                {lift ? signedShare(lift, 0) : '0'}
              </text>
            </>
          );
        })}
        {rows.map(([nth, { lift, low, high }], place) => (
          <g class={verdicts[nth].kind === 'too_early' ? 'back' : 'front'} transform={`translate(0 ${ROW * place})`}>
            <text class="label" x={6} y={18}>
              {`Day ${nth}: ${lift === null ? 'no figure yet' : signedShare(lift)}`}
            </text>
            {lift !== null && (
              <>
                <rect x={`${across(low)}%`} width={`${across(high) - across(low)}%`} y={30} height={10} rx={5} />
                <circle cx={`${across(lift)}%`} cy={35} r={7} />
              </>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
