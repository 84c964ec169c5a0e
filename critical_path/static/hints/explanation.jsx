/** A hint's explanation, which loads on demand: its note, its marks on the board and its spoken form. */

import { ReasonMarks } from '../board/ReasonMarks.jsx';
import { factsOf, neighbourIn } from '../board/reasons.js';
import { t } from '../wording/words.js';
import { canExplain, groundsOf, hardFirstSteps, linesOf, spokenOf } from './reasons.js';

export { default as stylesheet } from './hints.css';

/** @import { BoardView, Hint } from '../device/types.js' */

/** @param {BoardView} board @param {Hint} hint */
export function explain(board, hint) {
  const { ahead, turned, right } = groundsOf(board, hint);
  const isExplained = canExplain(board, hint);
  const first = isExplained ? hardFirstSteps(board, hint) : [];
  const steps = [...first, hint];
  // The tiles of a loop or an island have marks enough, so ticks go to the neighbours that a fact names.
  const named = [
    ...steps.flatMap((step) => factsOf(board, step).map((fact) => neighbourIn(board, step.tile, fact))),
    ...(hint.first ?? []).map(({ tile }) => tile),
  ];
  const ticked = right.filter((tile) => named.includes(tile));
  const note = (
    <div class="notice explanation">
      {linesOf(board, hint).map((line) => (
        <p>{`${line} `}</p>
      ))}
      {ticked.length > 0 && <small class="muted">{t('hint-trusted')}</small>}
    </div>
  );
  const marks = (
    <ReasonMarks
      board={board}
      steps={isExplained ? steps : []}
      ringed={first.map(({ tile }) => tile)}
      ticked={ticked}
      ghosts={isExplained ? ahead : turned}
    />
  );
  return { note, marks, spoken: spokenOf(board, hint) };
}
