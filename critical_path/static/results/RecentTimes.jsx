/** The plot of recent times. Solves stand side by side whatever their dates, so a missed day leaves no gap. */

import { clockTime, monthDay } from '../ui/time.js';
import { t } from '../wording/words.js';
import { StarRow } from './StarRow.jsx';

/** @typedef {{day: string, size: number, elapsed_ms: number, stars: number}} Solve */

const MINUTE_MS = 60000;
const PERFECT = 3;
/** Fewer times than this make no shape, and are simply listed. */
const FEWEST_PLOTTED = 3;
/** One game that was left running would flatten all the rest, so the scale stops at this many times the median. */
const MOST_MEDIANS = 3;

/** @param {number[]} sorted */
function topOfScale(sorted) {
  const median = sorted[Math.floor((sorted.length - 1) / 2)];
  const highest = Math.min(sorted[sorted.length - 1], MOST_MEDIANS * median);
  return Math.max(1, Math.ceil(highest / MINUTE_MS)) * MINUTE_MS;
}

/** @param {{solves: Solve[]}} props */
function Plot({ solves }) {
  const times = solves.map(({ elapsed_ms }) => elapsed_ms);
  const sorted = [...times].sort((a, b) => a - b);
  const top = topOfScale(sorted);
  const [quickest, slowest, latest] = [sorted[0], sorted[sorted.length - 1], times[times.length - 1]].map(clockTime);
  return (
    <div class="slab plot" role="img" aria-label={t('stats-plot', { count: solves.length, quickest, slowest, latest })}>
      <div class="plot-scale">
        <span>{clockTime(top)}</span>
        <span>{clockTime(top / 2)}</span>
        <span />
      </div>
      <div class="plot-bars">
        {solves.map(({ day, elapsed_ms, stars }) => (
          <span
            key={day}
            title={t('stats-time-on', { day: monthDay(day), time: clockTime(elapsed_ms) })}
            data-perfect={stars === PERFECT || undefined}
            data-over={elapsed_ms > top || undefined}
            style={{ height: `${100 * Math.min(1, elapsed_ms / top)}%` }}
          />
        ))}
      </div>
      <p class="plot-key">
        <span>
          <i />
          {t('stats-perfect')}
        </span>
        <span>{t('stats-latest', { time: latest })}</span>
      </p>
    </div>
  );
}

/** @param {{solves: Solve[]}} props */
function Table({ solves }) {
  return (
    <div class="card recent-list small">
      <table aria-label={t('stats-recent')}>
        <thead>
          <tr>
            {['day', 'board', 'time', 'stars'].map((name) => (
              <th scope="col">{t(`stats-column-${name}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...solves].reverse().map(({ day, size, elapsed_ms, stars }) => (
            <tr key={day}>
              <th scope="row">{monthDay(day)}</th>
              <td>{t('stats-size', { size })}</td>
              <td>{clockTime(elapsed_ms)}</td>
              <td>
                <StarRow earned={stars} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** @param {{solves: Solve[]}} props Oldest first, and at least one. */
export function RecentTimes({ solves }) {
  return (
    <section class="recent">
      <h2>{t('stats-recent')}</h2>
      {solves.length < FEWEST_PLOTTED ? (
        <Table solves={solves} />
      ) : (
        <>
          <Plot solves={solves} />
          <details>
            <summary class="small">{t('stats-table')}</summary>
            <Table solves={solves} />
          </details>
        </>
      )}
    </section>
  );
}
