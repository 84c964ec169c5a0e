/** How a completion reads on any screen: the line that compares its time, and its row of stars. */

import { ICONS, icon } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { shortTime } from '../ui/time.js';
import { RESULT } from '../wording/play.js';

/** @param {import('../device/types.js').Comparison | null} comparison @param {boolean} [isToday] */
export function comparisonText(comparison, isToday = true) {
  const { noComparison, ranked, first } = isToday ? RESULT : RESULT.thatDay;
  if (!comparison) return noComparison;
  if (comparison.kind === 'ranked') return ranked(comparison.percentile);
  if (comparison.kind === 'first') return first;
  const usual = shortTime(comparison.usual_s);
  const gap = Math.abs(comparison.delta_s);
  if (gap <= 3 || gap * 20 <= comparison.usual_s) return RESULT.usual(usual);
  return (comparison.delta_s < 0 ? RESULT.quicker : RESULT.slower)(shortTime(gap), usual);
}

/** @param {number} earned @param {string} [label] */
export function starRow(earned, label = RESULT.stars(earned)) {
  const stars = [1, 2, 3].map((nth) => {
    const star = icon(ICONS.star);
    star.classList.toggle('earned', nth <= earned);
    return star;
  });
  return el('span', { class: 'star-row', role: 'img', 'aria-label': label }, ...stars);
}
