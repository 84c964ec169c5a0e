/** Shows a chosen theme at once, and saves it to the account. It loads with the screens that offer a choice. */

import { saveTheme } from '../device/account.js';
import { track } from '../device/analytics.js';
import { currentView, deliverReceipts } from '../device/driver.js';
import { latest, setChoice } from './theme-choice.js';

let saving = Promise.resolve();

/** @param {string} player @param {string} theme */
export function chooseTheme(player, theme) {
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
    () => void (latest.choice === chosen && setChoice(null)),
    () => void (latest.choice === chosen && setChoice({ ...chosen, failed: true })),
  );
}
