/** Keeps the second half of a double tap from landing on the screen that the first half opened. */

import { topDialog } from './announce.js';
import { createElement } from './dom.js';

const DOUBLE_TAP_MS = 500;
/** A slow device may take longer than that to change the screen, while the second tap waits in its queue. */
const SLOW_CHANGE_MS = 1000;
const LEAST_GUARD_MS = 150;
const REACH_PX = { finger: 22, mouse: 6 };

/** @type {PointerEvent | undefined} */
let lastTap;
let timer = 0;

// Cancelling the press keeps the focus, and stops the click after it.
const shield = createElement('div', { class: 'tap-shield' });
for (const type of ['touchstart', 'mousedown', 'contextmenu']) {
  shield.addEventListener(type, (event) => event.preventDefault(), { passive: false });
}

/** @param {Event} event Whether it belongs to a tap that the guard has caught. */
export const isGuarded = (event) => event.target === shield;

addEventListener('pointerup', (event) => isGuarded(event) || (lastTap = event), true);

/** Call it when a screen has changed. For a moment the spot that was just tapped takes no tap; all others do. */
export function guardTaps() {
  if (!lastTap) return;
  const since = performance.now() - lastTap.timeStamp;
  if (since > SLOW_CHANGE_MS) return;
  const reach = lastTap.pointerType === 'mouse' ? REACH_PX.mouse : REACH_PX.finger;
  const [left, top] = [lastTap.clientX - reach, lastTap.clientY - reach];
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, padding: `${reach}px` });
  (topDialog() ?? document.body).append(shield);
  clearTimeout(timer);
  timer = window.setTimeout(() => shield.remove(), Math.max(DOUBLE_TAP_MS - since, LEAST_GUARD_MS));
}
