/** The ways out of the game's page: to the host that holds it, or to our own home page. */

import { address } from '../device/config.js';
import { closeGame, embedded, framed } from '../device/host.js';
import { topDialog } from '../ui/announce.js';

/** @param {boolean} fromPractice */
export function leave(fromPractice) {
  if (embedded) closeGame();
  else location.assign(address(fromPractice ? '/#practice' : '/'));
}

/** Keys pressed in a frame never reach the host's dialog around it, so Escape is passed on. */
export function leaveFrameOnEscape() {
  addEventListener('keydown', (event) => {
    if (framed && event.key === 'Escape' && !event.repeat && !event.isComposing && !topDialog()) closeGame();
  });
}
