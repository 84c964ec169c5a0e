/** The hint on show: its note beside the board, its marks on the board, and its announcement. */

import { useLayoutEffect } from 'preact/hooks';

import { describeHint } from '../board/labels.js';
import { announce } from '../ui/announce.js';
import { Notice } from '../ui/controls.jsx';
import { usePart } from '../ui/part.js';
import { t } from '../wording/words.js';

const loadExplanations = () => import('../hints/explanation.jsx');

/**
 * If the explanations cannot be loaded, a hint still shows its tile and its turn.
 * @param {import('../device/types.js').View} view
 */
export function useHint({ phase, board, hint, hintPending, hintIsFree, link }) {
  const { part, failure } = usePart((hint || hintPending) && loadExplanations);
  const isWaiting = hintPending || (!!hint && !part && !failure);
  const isShown = phase === 'playing' && board && hint && !isWaiting;
  const explained = isShown ? part?.explain(board, hint) : undefined;
  const spoken = isShown ? describeHint(board, hint, explained?.spoken) : '';
  const speak = () => void (spoken && announce(spoken));
  useLayoutEffect(speak, [spoken]);
  const plainNote = (isWaiting || isShown) && <Notice>{t(isWaiting ? 'play-hint-pending' : 'play-hint-plain')}</Notice>;
  // Asking again gets the same hint, unless a pin has been set wrong meanwhile. Only the server can tell that.
  const stands = !!hint && hintIsFree && (link !== 'online' || !board?.pins.includes(true));
  return { note: explained?.note ?? plainNote, marks: explained?.marks, speak, stands };
}
