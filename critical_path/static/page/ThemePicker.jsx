/** The dialog behind the palette icon: the four themes, what unlocks each, and light or dark. */

import { config } from '../device/config.js';
import { hostScheme } from '../device/host.js';
import { ICONS, Icon } from '../ui/controls.jsx';
import { Dialog } from '../ui/Dialog.jsx';
import { prefer, preferences } from '../ui/preferences.js';
import { t } from '../wording/words.js';
import { setChoice, themeChoiceOf } from './theme-choice.js';
import { chooseTheme } from './theme-saving.js';

export { default as stylesheet } from './theme-picker.css';

/** @import { Me } from '../device/types.js' */

const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3';

/** @param {{me: Me, theme: string, checked: boolean, onChoose: () => void}} props */
function ThemeOption({ me, theme, checked, onChoose }) {
  const days = config.themeUnlocks[theme];
  // The best streak counts a win that is still being saved, of which the server's list knows nothing.
  const unlocked = me.themes.includes(theme) || (me.full_product && me.best_streak >= days);
  const whyUnlocked = days ? 'theme-earned' : 'theme-free';
  const whyLocked = me.full_product ? 'theme-needs' : 'theme-unavailable';
  return (
    <label class="choice">
      <input
        type="radio"
        name="theme"
        value={theme}
        checked={checked}
        disabled={!unlocked}
        data-autofocus={checked || undefined}
        onChange={onChoose}
      />
      <svg class="swatch" data-theme={theme} viewBox="0 0 64 44" aria-hidden="true">
        <path d="M0 31h20a9 9 0 009-9 9 9 0 019-9h10" />
        <circle cx="49" cy="13" r="6" />
      </svg>
      <span>
        <b>{t(`theme-name-${theme}`)}</b>{' '}
        <span class="muted small">{t(unlocked ? whyUnlocked : whyLocked, { days })}</span>
      </span>
      <div class="choice-mark">
        <Icon path={unlocked ? ICONS.check : LOCK} />
      </div>
    </label>
  );
}

function Schemes() {
  return (
    <div class="schemes" role="radiogroup" aria-label={t('theme-scheme')}>
      {['auto', 'light', 'dark'].map((scheme) => (
        <label class="choice" key={scheme}>
          <input
            type="radio"
            name="scheme"
            value={scheme}
            checked={scheme === preferences.scheme}
            onChange={() => prefer({ scheme })}
          />
          {t(`theme-scheme-${scheme}`)}
        </label>
      ))}
    </div>
  );
}

/** @param {{me: Me, onClose: () => void}} props */
export function ThemePicker({ me, onClose }) {
  const choice = themeChoiceOf(me);
  function close() {
    if (choice.failed) setChoice(null);
    onClose();
  }
  return (
    <Dialog title={t('common-theme')} onClose={close}>
      <div class="stack">
        <div>
          <div class="themes" role="radiogroup" aria-label={t('common-theme')}>
            {Object.keys(config.themeUnlocks).map((theme) => (
              <ThemeOption
                key={theme}
                me={me}
                theme={theme}
                checked={theme === choice.theme}
                onChoose={() => chooseTheme(me.player.id, theme)}
              />
            ))}
          </div>
          <p class="error small" role="alert">
            {choice.failed && t('theme-not-saved')}
          </p>
        </div>
        {!hostScheme && <Schemes />}
      </div>
    </Dialog>
  );
}
