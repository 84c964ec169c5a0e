/** The solve along a line: a tick for each turn, a band for the longest pause, a block for each hint, and a clock. */

import { HINT_COST_MS } from '../engine/score.js';
import { clockTime } from '../ui/time.js';
import { totalOf, withHints } from './story.js';

const WIDTH = 1000;

/**
 * @param {{review: import('./story.js').Review, ms: number | null, children: import('preact').ComponentChildren}} props
 *   `ms` is the play clock during the replay. The children are its control.
 */
export function Timeline({ review, ms, children }) {
  const { events, story } = review;
  const { pause } = story;
  const total = totalOf(review);
  const x = (/** @type {number} */ time) => (total ? Math.round((WIDTH * time) / total) : WIDTH);
  const turns = new Set(events.filter(([kind]) => kind === 'turn').map(([, , time]) => x(withHints(story, time))));
  const now = ms === null ? total : withHints(story, ms);
  const pauseMs = pause ? pause.to_ms - pause.from_ms : 0;
  return (
    <div class="review-timeline">
      {children}
      <div aria-hidden="true">
        <svg
          viewBox={`0 0 ${WIDTH} 10`}
          preserveAspectRatio="none"
          style={{ '--cp-ahead': `${100 - (100 * x(now)) / WIDTH}%` }}
        >
          {pause && <rect x={x(withHints(story, pause.to_ms) - pauseMs)} y="3.5" width={x(pauseMs)} height="3" />}
          {story.hints_at_ms.map((at, before) => (
            <rect class="review-hint" x={x(at + before * HINT_COST_MS)} y="2" width={x(HINT_COST_MS)} height="6" />
          ))}
          <path d={[...turns].map((at) => `M${at} 2.5v5`).join('')} />
        </svg>
      </div>
      <span aria-hidden="true">{clockTime(now)}</span>
    </div>
  );
}
