/** The button that offers a recovery code. It stands in nobody's way, and stays until the code is shown or declined. */

import { useLayoutEffect, useRef } from 'preact/hooks';

import { Button, Icon } from '../ui/controls.jsx';
import { LoadFailure, showDialog } from '../ui/Dialog.jsx';
import { focusScreen } from '../ui/focus-trap.js';
import { loadPart } from '../ui/part.js';
import { t } from '../wording/words.js';

/** @import { Me } from '../device/types.js' */

const KEY_ICON = 'M8 11a4.5 4.5 0 100 9 4.5 4.5 0 000-9M11.3 12.3L20 3.6M16.5 7.2l3 3';

/** @param {Me['player']} player */
function open(player) {
  loadPart(() => import('./RecoveryDialogs.jsx')).then(
    // A double tap opens one dialog.
    ({ offerCode }) => document.querySelector('.recovery') || offerCode(player),
    () => showDialog((close) => <LoadFailure onClose={close} />),
  );
}

/** It hides itself when no code is due. @param {{me: Me | null}} props */
export function RecoveryOffer({ me }) {
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const isDue = !!me?.recovery_code_due;
  useLayoutEffect(() => {
    if (!isDue && document.activeElement === button.current) focusScreen();
  }, [isDue]);
  return (
    <div class="stack small" hidden={!isDue}>
      <Button kind="quiet" ref={button} onClick={() => me && open(me.player)}>
        <Icon path={KEY_ICON} />
        {t('screen-recovery-offer')}
      </Button>
    </div>
  );
}
