/** A completion's three stars, in a row. */

import { ICONS, Icon } from '../ui/controls.jsx';
import { t } from '../wording/words.js';

/** @param {{earned: number, label?: string}} props */
export function StarRow({ earned, label = t('result-stars', { stars: earned }) }) {
  return (
    <span class="star-row" role="img" aria-label={label}>
      {[1, 2, 3].map((nth) => (
        <Icon path={ICONS.star} class={nth <= earned ? 'earned' : ''} />
      ))}
    </span>
  );
}
