/** The theme on show: the account's, or one that the player has just chosen and that is still being saved. */

import { useRef, useState } from 'preact/hooks';

import { saveTheme } from '../device/account.js';
import { track } from '../device/analytics.js';
import { currentView, deliverReceipts } from '../device/driver.js';

/** @param {import('../device/types.js').Me | null} me */
export function useThemeChoice(me) {
  const [choice, setChoice] = useState(/** @type {{player: string, theme: string, failed?: true} | null} */ (null));
  const saving = useRef(Promise.resolve());

  /** @param {string} theme */
  function choose(theme) {
    const chosen = { player: me?.player.id ?? '', theme };
    const isStillHere = () => currentView().me?.player.id === chosen.player;
    async function save() {
      // The win that unlocked this theme may not have reached the server yet.
      if (!currentView().me?.themes.includes(theme)) await deliverReceipts();
      if (!isStillHere()) return;
      const from = currentView().me?.theme;
      await saveTheme(theme, chosen.player);
      if (theme !== from && isStillHere()) track('theme_changed', { from_theme: from, to_theme: theme });
    }
    setChoice(chosen);
    // One save at a time: arrow keys run through the themes, and the last one chosen must be the last one saved.
    saving.current = saving.current.then(save).then(
      () => setChoice((latest) => (latest === chosen ? null : latest)),
      () => setChoice((latest) => (latest === chosen ? { ...chosen, failed: true } : latest)),
    );
  }

  const own = choice?.player === me?.player.id ? choice : null;
  return {
    theme: own && !own.failed ? own.theme : me?.theme,
    failed: !!own?.failed,
    choose,
    forgetFailure: () => setChoice((latest) => (latest?.failed ? null : latest)),
  };
}
