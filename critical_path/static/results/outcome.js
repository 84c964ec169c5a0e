/** The line that compares a completion's time, as it reads on any screen. */

import { shortTime } from '../ui/time.js';
import { t } from '../wording/words.js';

/** @param {import('../device/types.js').Comparison | null} comparison @param {boolean} [isToday] */
export function comparisonText(comparison, isToday = true) {
  const then = isToday ? '' : '-then';
  if (!comparison) return t(`result-uncompared${then}`);
  if (comparison.kind === 'ranked') return t(`result-ranked${then}`, { percentile: comparison.percentile });
  if (comparison.kind === 'first') return t(`result-first${then}`);
  const usual = shortTime(comparison.usual_s);
  const gap = Math.abs(comparison.delta_s);
  if (gap <= 3 || gap * 20 <= comparison.usual_s) return t('result-usual', { usual });
  return t(comparison.delta_s < 0 ? 'result-quicker' : 'result-slower', { by: shortTime(gap), usual });
}
