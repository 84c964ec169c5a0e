/** What stands where the board would: the day's emblem, or once the day is done, the player's own solved board. */

import { artwork } from '../board/artwork.js';
import { el, redrawer } from '../ui/dom.js';
import { characterOf } from './captions.js';

/** @import { View } from '../device/types.js' */

const LIT_PHASES = ['signed_out', 'ready', 'locked'];

/** @param {View} view Holds the board's place until it comes. If it cannot, the emblem stands in. */
function solvedBoardSlot(view) {
  const slot = el('div', { class: 'board-slot' });
  import('./solved-board.js')
    .then(({ solvedBoard }) => solvedBoard(view))
    .catch(() => artwork(true, characterOf(view)))
    .then((shown) => slot.replaceWith(shown));
  return slot;
}

export function picture() {
  const element = el('div', { class: 'picture' });
  const draw = redrawer(element);
  return {
    element,
    /** @param {string} phase @param {View} view */
    update(phase, view) {
      const { me, day, result } = view;
      const [lit, character] = [LIT_PHASES.includes(phase), characterOf(view)];
      // A restored day has no solve. `stale` is in the key so that the board is asked for when the network returns.
      const hasSolve = phase === 'locked' && result?.moves !== null;
      if (hasSolve) draw([me?.player.id, day, !me?.stale], () => [solvedBoardSlot(view)]);
      else draw([lit, character], () => [artwork(lit, character)]);
    },
  };
}
