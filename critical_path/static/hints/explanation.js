/** A hint's explanation, which loads on demand: its note, its marks on the board and its spoken form. */

import { placeOf } from '../board/labels.js';
import { el } from '../ui/dom.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { listed, t } from '../wording/words.js';
import { boardMarks, rightPicture, ruledOutPicture } from './drawing.js';
import { factsOf, linesOf, tilesOf } from './reasons.js';
import stylesheet from './hints.css';

/** @import { BoardView, Hint } from '../device/types.js' */

export const styled = loadStylesheet(stylesheet);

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
  const rows = lines.map(({ text, against, concludes }) =>
    el(
      'p',
      { class: concludes && 'conclusion' },
      against && ruledOutPicture(against, isSource),
      concludes && rightPicture(mask, isSource),
      el('span', {}, `${text} `),
    ),
  );
  const key = trusted.length > 0 && el('small', { class: 'muted' }, t('hint-trusted'));
  const sources = because.length
    ? [t('hint-because', { places: listed(because.map((other) => placeOf(board, other))) })]
    : [];
  return {
    note: el('div', { class: 'notice explanation' }, ...rows, key),
    marks: boardMarks(board, hint, facts, trusted),
    spoken: [...lines.map(({ text, spoken }) => spoken ?? text), ...sources].join(' '),
  };
}
