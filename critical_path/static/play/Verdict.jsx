/** The time and the streak beside the board, which are all that the first frame of a win has to draw. */

import { render } from 'preact';

import { clockTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { Streak } from './captions.jsx';

/** @param {{result: Pick<import('../device/types.js').Result, 'puzzle' | 'elapsed_ms' | 'streak'>}} props */
export function Verdict({ result }) {
  return (
    <div class="verdict">
      <p class="time">{result.puzzle ? t('result-solved') : clockTime(result.elapsed_ms ?? 0)}</p>
      <Streak days={result.streak} />
    </div>
  );
}

/**
 * Lays out a made-up verdict and removes it before it can be painted. The first one has to compile its code and load
 * its fonts, which on a slow phone would hold up the real one.
 */
export function rehearseVerdict() {
  const stage = document.body.appendChild(document.createElement('div'));
  render(<Verdict result={{ puzzle: null, elapsed_ms: 83000, streak: 1 }} />, stage);
  stage.getBoundingClientRect();
  stage.remove();
}
