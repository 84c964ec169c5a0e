/** The machine's view, which is every screen's one source for the player and the game. */

import { currentView, onView } from '../device/driver.js';
import { redraw, useRedraw } from './redraw.js';

onView(redraw);

/** The component is drawn again whenever the view, the language or a preference changes. */
export function useView() {
  useRedraw();
  return currentView();
}
