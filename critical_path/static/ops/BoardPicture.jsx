/** A still picture of a board. */

import { endsOf, offeredTo, pipePath } from '../board/pipes.js';

/** @import { BoardView } from '../device/types.js' */

const TILE = 100;

/** @param {{netId: string, size: number, label: string}} props */
export function BoardPicture({ netId, size, label }) {
  const tiles = [...netId.split(':')[1]].map((digit) => parseInt(digit, 16));
  const board = /** @type {BoardView} */ (/** @type {unknown} */ ({ size, tiles }));
  const source = (size + 1) * Math.floor(size / 2);
  return (
    <svg viewBox={`0 0 ${TILE * size} ${TILE * size}`} role="img" aria-label={label}>
      {tiles.map((mask, tile) => (
        <g transform={`translate(${TILE * ((tile % size) + 0.5)} ${TILE * (Math.floor(tile / size) + 0.5)})`}>
          <rect x={-48} y={-48} width={96} height={96} rx={10} />
          <path d={pipePath(mask, offeredTo(board, tile), undefined, tile === source)} />
          {tile === source && <rect class="hub" x={-26} y={-26} width={52} height={52} rx={12} />}
          {tile !== source && endsOf(mask).length === 1 && <circle r={20} />}
        </g>
      ))}
    </svg>
  );
}
