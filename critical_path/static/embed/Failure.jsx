/** Tells the player why the game did not open, and offers another try. */

import { WORDS_FOR_ERROR } from './errors.js';

/** @param {{error: import('./errors.js').TileError, words: import('../wording/words.js').Words, onRetry: () => void}} props */
export function Failure({ error, words, onRetry }) {
  return (
    <div class="notice">
      <p role="alert">{words.say(WORDS_FOR_ERROR[error.code])}</p>
      <button type="button" class="retry" onClick={onRetry}>
        {words.say('common-try-again')}
      </button>
    </div>
  );
}
