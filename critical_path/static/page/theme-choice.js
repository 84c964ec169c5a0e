/** The theme on show: the account's, or one that the player has just chosen and that is still being saved. */

import { saveTheme } from '../device/account.js';
import { track } from '../device/analytics.js';
import { currentView, deliverReceipts } from '../device/driver.js';
import { redraw, useRedraw } from '../ui/redraw.js';

/** @type {{player: string, theme: string, failed?: true} | null} The picker and the result share it. */
let choice = null;
let saving = Promise.resolve();

/** @param {typeof choice} next */
function setChoice(next) {
  choice = next;
  redraw();
}

/** @param {string} player @param {string} theme */
function choose(player, theme) {
  const chosen = { player, theme };
  const isStillHere = () => currentView().me?.player.id === player;
  async function save() {
    // The win that unlocked this theme may not have reached the server yet.
    if (!currentView().me?.themes.includes(theme)) await deliverReceipts();
    if (!isStillHere()) return;
    const from = currentView().me?.theme;
    await saveTheme(theme, player);
    if (theme !== from && isStillHere()) track('theme_changed', { from_theme: from, to_theme: theme });
  }
  setChoice(chosen);
  // One save at a time: arrow keys run through the themes, and the last one chosen must be the last one saved.
  saving = saving.then(save).then(
    () => void (choice === chosen && setChoice(null)),
    () => void (choice === chosen && setChoice({ ...chosen, failed: true })),
  );
}

/** @param {import('../device/types.js').Me | null} me */
export function useThemeChoice(me) {
  useRedraw();
  const own = choice?.player === me?.player.id ? choice : null;
  return {
    theme: own && !own.failed ? own.theme : me?.theme,
    failed: !!own?.failed,
    choose: (/** @type {string} */ theme) => choose(me?.player.id ?? '', theme),
    forgetFailure: () => void (choice?.failed && setChoice(null)),
  };
}
