/** The button that offers a recovery code. It stands in nobody's way, and stays until the code is shown or declined. */

import { session } from '../device/api.js';
import { onView } from '../device/driver.js';
import { withWords } from '../device/words.js';
import { button, icon, notice } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el, fill } from '../ui/dom.js';
import { focusScreen } from '../ui/focus-trap.js';
import { t } from '../wording/words.js';

const KEY_ICON = 'M8 11a4.5 4.5 0 100 9 4.5 4.5 0 000-9M11.3 12.3L20 3.6M16.5 7.2l3 3';

/** Call it once for each place that makes the offer. The element hides and shows itself. */
export function recoveryOffer() {
  const failed = () => openDialog({ title: t('common-not-loaded'), body: notice(t('common-not-loaded-why')) });
  const offer = button('', () => withWords(import('./recovery.js')).then(open, failed), 'quiet');
  const element = el('div', { class: 'stack small', hidden: true }, offer);

  /** @param {typeof import('./recovery.js')} recovery */
  function open({ offerCode }) {
    if (session.me && !document.querySelector('.recovery')) offerCode(session.me.player);
  }

  /** @param {Pick<import('../device/types.js').View, 'me'>} view */
  function update({ me }) {
    const hidden = !me?.recovery_code_due;
    if (hidden === element.hidden) return;
    if (document.activeElement === offer) focusScreen();
    // Worded only now: the offer may be made before the page has its words.
    fill(offer, icon(KEY_ICON), t('screen-recovery-offer'));
    element.hidden = hidden;
  }

  onView(update);
  update(session);
  return element;
}
