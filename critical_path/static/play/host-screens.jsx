/** The ways to Stats and Settings inside a host: two buttons, and `screen=` in the fragment. */

import { embedded, hostScreen, setHostScreen } from '../device/host.js';
import { Button } from '../ui/controls.jsx';
import { LoadFailure } from '../ui/Dialog.jsx';
import { usePart } from '../ui/part.js';
import { redraw } from '../ui/redraw.js';
import { t } from '../wording/words.js';

/** @typedef {{me: import('../device/types.js').Me | null}} Props */

const SCREENS = ['stats', 'settings'];
const loadDialog = () => import('./ScreenDialog.jsx');

/** @param {string} screen */
function show(screen) {
  setHostScreen(screen);
  redraw();
}

export const isScreenWanted = () => SCREENS.includes(hostScreen);

/** @param {Props} props */
export function ScreenButtons({ me }) {
  if (!embedded || !me) return null;
  return (
    <nav class="row">
      {SCREENS.map((screen) => (
        <Button kind="quiet" onClick={() => show(screen)}>
          {t(`${screen}-title`)}
        </Button>
      ))}
    </nav>
  );
}

/** @param {Props} props */
export function WantedScreen({ me }) {
  const { part, failure } = usePart(isScreenWanted() && loadDialog);
  const close = () => show('play');
  if (failure) return <LoadFailure onClose={close} />;
  return me && part ? (
    <part.ScreenDialog key={me.player.id + hostScreen} screen={hostScreen} me={me} onClose={close} />
  ) : null;
}
