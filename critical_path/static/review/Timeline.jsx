/** The solve along a line: a tick for each turn, a band for the longest pause, and a clock. */

import { clockTime } from '../ui/time.js';

/** @import { Pause, Review } from './story.js' */

const WIDTH = 1000;

/**
 * @param {{review: Review, pause: Pause | null, ms: number | null, children: import('preact').ComponentChildren}} props
 *   `ms` is the play clock during the replay. The children are its control.
 */
export function Timeline({ review: { events }, pause, ms, children }) {
  const total = events.at(-1)?.[2] ?? 0;
  const x = (/** @type {number} */ time) => (total ? Math.round((WIDTH * time) / total) : WIDTH);
  const turns = new Set(events.filter(([kind]) => kind === 'turn').map(([, , time]) => x(time)));
  const ahead = `${100 - (100 * x(ms ?? total)) / WIDTH}%`;
  return (
    <div class="review-timeline">
      {children}
      <div aria-hidden="true">
        <svg viewBox={`0 0 ${WIDTH} 10`} preserveAspectRatio="none" style={{ '--cp-ahead': ahead }}>
          {pause && <rect x={x(pause.from)} y="3.5" width={x(pause.to) - x(pause.from)} height="3" />}
          <path d={[...turns].map((at) => `M${at} 2.5v5`).join('')} />
        </svg>
      </div>
      <span aria-hidden="true">{clockTime(ms ?? total)}</span>
    </div>
  );
}
