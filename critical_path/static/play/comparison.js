/** The one line that sets a time beside others. */

import { shortTime } from '../ui/time.js';
import { RESULT } from '../wording.js';

/** @param {import('../device/types.js').Comparison | null} comparison */
export function comparisonText(comparison) {
  if (!comparison) return RESULT.noComparison;
  if (comparison.kind === 'ranked') return RESULT.ranked(comparison.percentile);
  if (comparison.kind === 'first') return RESULT.first;
  const usual = shortTime(comparison.usual_s);
  const gap = Math.abs(comparison.delta_s);
  if (gap <= 3 || gap * 20 <= comparison.usual_s) return RESULT.usual(usual);
  return (comparison.delta_s < 0 ? RESULT.quicker : RESULT.slower)(shortTime(gap), usual);
}
