/** The lift on each day as a dot, with its 95% interval as a bar, beside a line at zero. */

import { signedShare } from './format.js';

/** @import { Period } from './types.js' */

const ROW = 56;
/** The axis reaches one of these on each side of zero. A wider interval runs off its end. */
const REACHES = [0.1, 0.2, 0.3, 0.5, 1];

/** @param {Pick<Period, 'returns' | 'verdicts'>} props */
export function LiftPlot({ returns, verdicts }) {
  const rows = Object.entries(returns);
  const widest = Math.max(...rows.flatMap(([, { low, high }]) => [Math.abs(low ?? 0), Math.abs(high ?? 0)]));
  const reach = REACHES.find((each) => each >= widest) ?? 1;
  const across = (/** @type {number} */ lift) => 50 + 50 * Math.max(-1, Math.min(1, lift / reach));
  const bottom = ROW * rows.length;
  return (
    <div class="lift">
      <svg class="plot" width="100%" height={bottom + 24} role="img" aria-label="The lift and its 95% interval, by day">
        {[-1, -0.5, 0, 0.5, 1].map((part) => {
          const x = `${50 + 50 * part}%`;
          return (
            <>
              <line class={part ? '' : 'zero'} x1={x} x2={x} y1={0} y2={bottom} />
              <text x={x} y={bottom + 18} text-anchor="middle">
                {part ? signedShare(part * reach, 0) : '0'}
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
