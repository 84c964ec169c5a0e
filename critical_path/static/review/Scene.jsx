/** The review once it has loaded: first the replay, then the path over the solved board. */

import { useMemo, useState } from 'preact/hooks';

import { Board } from '../board/Board.jsx';
import { looseBoard, tilesOf } from '../board/loose-board.js';
import { ReasonMarks } from '../board/ReasonMarks.jsx';
import { IconButton } from '../ui/controls.jsx';
import { reducedMotion } from '../ui/dom.js';
import { t } from '../wording/words.js';
import { Marks } from './marks.jsx';
import { useReplay } from './replay.js';
import { Timeline } from './Timeline.jsx';
import { Steps, Summary } from './words.jsx';

const ICONS = { play: 'M9 6l9 6-9 6z', skip: 'M6 6l8 6-8 6zM18 6v12' };

/** @param {{review: import('./story.js').Review}} props */
export function Scene({ review }) {
  // How the replay ended, or null while it runs.
  const [after, setAfter] = useState(
    /** @type {'watched' | 'skipped' | 'still' | null} */ (reducedMotion.matches ? 'still' : null),
  );
  const { view, change, ms } = useReplay(review, !after, () => setAfter('watched'));
  // The replay draws every frame, and these do not change with it.
  const { solved, marks, reason, summary, steps } = useMemo(() => {
    const solved = looseBoard(tilesOf(review.solution));
    const crux = review.crux_step;
    return {
      solved,
      marks: <Marks review={review} />,
      reason: crux && <ReasonMarks board={solved} steps={[crux]} ringed={[crux.tile]} />,
      summary: <Summary review={review} solved={solved} />,
      steps: <Steps review={review} />,
    };
  }, [review]);
  const { pause } = review.story;
  const isThinking = pause && pause.from_ms < ms && ms < pause.to_ms;
  const control = after ? (after === 'still' ? 'review-watch' : 'review-watch-again') : 'review-skip';
  return (
    <div
      class="review-scene"
      data-phase={after ? 'path' : 'replay'}
      data-after={after}
      style={{ '--cp-steps': review.path.length }}
    >
      <div class="review-stage">
        <Board view={after ? solved : view} change={after ? undefined : change} />
        {marks}
        {reason}
      </div>
      <Timeline review={review} ms={after ? null : ms}>
        <IconButton
          icon={after ? ICONS.play : ICONS.skip}
          label={t(control)}
          onClick={() => setAfter(after ? null : 'skipped')}
        />
      </Timeline>
      <div class="review-words">
        <p class="review-caption" aria-hidden="true">
          <b>{t('play-progress', { lit: view.litCount, total: view.tiles.length })}</b>
          <span>{isThinking ? t('review-thinking') : t('review-replaying')}</span>
        </p>
        {summary}
        {steps}
      </div>
    </div>
  );
}
