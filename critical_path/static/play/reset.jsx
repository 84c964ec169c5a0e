/** Reset, which asks first when it would cost a star or discard much. */

import { useLayoutEffect, useState } from 'preact/hooks';

import { ConfirmDialog } from '../ui/Dialog.jsx';
import { t } from '../wording/words.js';

/** A reset that would discard more tiles' work than this asks first. */
const RESET_WITHOUT_ASKING = 3;

/**
 * The game pauses under the question, so a yes waits until it has resumed. A game that ends withdraws both.
 * @param {import('../device/types.js').View} view @param {() => void} reset
 */
export function useReset({ phase, turned, resetCostsStar }, reset) {
  const [state, setState] = useState(/** @type {'asking' | 'confirmed' | null} */ (null));
  const isInGame = phase === 'playing' || phase === 'paused';
  useLayoutEffect(() => {
    const isDue = state === 'confirmed' && phase === 'playing';
    if (isDue || !isInGame) setState(null);
    if (isDue) reset();
  }, [state, phase]);
  return {
    request: () => (resetCostsStar || turned > RESET_WITHOUT_ASKING ? setState('asking') : reset()),
    question: state === 'asking' && isInGame && (
      <ConfirmDialog
        title={t('play-ask-reset')}
        text={t(resetCostsStar ? 'play-ask-reset-star' : 'play-ask-reset-why')}
        action={t('play-ask-reset-yes')}
        onClose={() => setState(null)}
        onConfirm={() => setState('confirmed')}
      />
    ),
  };
}
