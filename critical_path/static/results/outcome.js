/** How a completion reads on any screen: the line that compares its time, and its row of stars. */

import { ICONS, icon } from '../ui/controls.js';
import { el } from '../ui/dom.js';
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

/** @param {number} earned @param {string} [label] */
export function starRow(earned, label = t('result-stars', { stars: earned })) {
  const stars = [1, 2, 3].map((nth) => {
    const star = icon(ICONS.star);
    star.classList.toggle('earned', nth <= earned);
    return star;
  });
  return el('span', { class: 'star-row', role: 'img', 'aria-label': label }, ...stars);
}
