/** The header of every page. It keeps the page in the player's theme and language, and holds the theme picker. */

import { useLayoutEffect, useState } from 'preact/hooks';

import { config } from '../device/config.js';
import { ICONS, IconButton } from '../ui/controls.jsx';
import { LoadFailure } from '../ui/Dialog.jsx';
import { usePart } from '../ui/part.js';
import { preferences } from '../ui/preferences.js';
import { useView } from '../ui/view.js';
import { t } from '../wording/words.js';
import { useLanguageOf } from './language.js';
import { applyLook, followLook } from './look.js';
import { themeChoiceOf } from './theme-choice.js';

/** @import { ComponentChildren } from 'preact' */

const loadPicker = () => import('./ThemePicker.jsx');

function watchForGamepad() {
  const load = () => import('../ui/gamepad.js').then((module) => module.followGamepads());
  addEventListener('gamepadconnected', load, { once: true });
}

/**
 * Draw it once a page, and keep it there.
 * @param {{before?: ComponentChildren, children?: ComponentChildren}} props What stands before the name, and after it.
 */
export function Header({ before, children }) {
  const { me, phase } = useView();
  // Until the server has said who is here, the page keeps the theme that it was last seen in.
  const theme = themeChoiceOf(me).theme ?? (phase === 'signed_out' ? 'default' : preferences.theme);
  const [pickingFor, setPickingFor] = useState('');
  const isPicking = !!me && pickingFor === me.player.id;
  const { part, failure } = usePart(isPicking && loadPicker);
  const close = () => setPickingFor('');

  useLanguageOf(me);
  useLayoutEffect(() => {
    followLook();
    watchForGamepad();
  }, []);
  useLayoutEffect(() => applyLook({ theme }), [theme, preferences.scheme]);
  useLayoutEffect(close, [me?.player.id]);

  return (
    <header class="bar">
      {before}
      <div class="brand">
        <img src={config.logo} alt="" />
        <span>{config.name}</span>
      </div>
      {children}
      <IconButton
        icon={ICONS.palette}
        label={t('common-theme')}
        hidden={!me}
        onClick={() => setPickingFor(me?.player.id ?? '')}
      />
      {me && part && <part.ThemePicker me={me} onClose={close} />}
      {failure && <LoadFailure onClose={close} />}
    </header>
  );
}
