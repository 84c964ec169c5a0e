/** Up to three stars in a row, filled for those earned. */

import { ICONS, icon } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { RESULT } from '../wording.js';

/** @param {number} earned @param {string} [label] */
export function starRow(earned, label = RESULT.stars(earned)) {
  const stars = [1, 2, 3].map((nth) => {
    const star = icon(ICONS.star);
    star.classList.toggle('earned', nth <= earned);
    return star;
  });
  return el('span', { class: 'star-row', role: 'img', 'aria-label': label }, ...stars);
}
