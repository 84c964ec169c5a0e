/** A hint's explanation, which loads on demand: its note, its marks on the board and its spoken form. */

import { placeOf } from '../board/labels.js';
import { listed, t } from '../wording/words.js';
import { boardMarks, rightPicture, ruledOutPicture } from './drawing.jsx';
import { factsOf, linesOf, tilesOf } from './reasons.js';

export { default as stylesheet } from './hints.css';

/** @import { BoardView, Hint } from '../device/types.js' */

/** @param {BoardView} board @param {Hint} hint */
export function explain(board, hint) {
  const { tile, mask, because } = hint;
  const isSource = tile === board.source;
  const facts = factsOf(board, hint);
  const lines = linesOf(board, hint, facts);
  if (board.pins[tile]) lines.unshift({ text: t('hint-pinned') });
  const neighbours = facts.filter(({ why }) => why === 'offered' || why === 'refused');
  const named = neighbours.flatMap((fact) => tilesOf(board, tile, fact));
  const trusted = hint.ruled_out?.length ? named : because;
  const note = (
    <div class={lines.length > 1 ? 'notice explanation several' : 'notice explanation'}>
      {lines.map(({ text, against, concludes }) => (
        <p class={concludes ? 'conclusion' : undefined}>
          {against && ruledOutPicture(against, isSource)}
          {concludes && rightPicture(mask, isSource)}
          <span>{`${text} `}</span>
        </p>
      ))}
      {trusted.length > 0 && <small class="muted">{t('hint-trusted')}</small>}
    </div>
  );
  const sources = because.length
    ? [t('hint-because', { places: listed(because.map((other) => placeOf(board, other))) })]
    : [];
  return {
    note,
    marks: boardMarks(board, hint, facts, trusted),
    spoken: [...lines.map(({ text, spoken }) => spoken ?? text), ...sources].join(' '),
  };
}
