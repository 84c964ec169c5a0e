/** A still picture of a board, which may carry a heat map. */

import { endsOf, offeredTo, pipePath } from '../board/pipes.js';

/** @import { BoardView } from '../device/types.js' */

const TILE = 100;

/** @param {{netId: string, size: number, label: string, heat?: number[]}} props `heat` has a count for each tile. */
export function BoardPicture({ netId, size, label, heat }) {
  const tiles = [...netId.split(':')[1]].map((digit) => parseInt(digit, 16));
  const board = /** @type {BoardView} */ (/** @type {unknown} */ ({ size, tiles }));
  const source = (size + 1) * Math.floor(size / 2);
  const hottest = Math.max(1, ...(heat ?? []));
  return (
    <svg
      class={heat ? 'picture heated' : 'picture'}
      viewBox={`0 0 ${TILE * size} ${TILE * size}`}
      role="img"
      aria-label={label}
    >
      {tiles.map((mask, tile) => (
        <g transform={`translate(${TILE * ((tile % size) + 0.5)} ${TILE * (Math.floor(tile / size) + 0.5)})`}>
          <rect x={-48} y={-48} width={96} height={96} rx={10} />
          {heat && <rect class="heat" x={-48} y={-48} width={96} height={96} rx={10} opacity={heat[tile] / hottest} />}
          <path d={pipePath(mask, offeredTo(board, tile), undefined, tile === source)} />
          {tile === source && <rect class="hub" x={-26} y={-26} width={52} height={52} rx={12} />}
          {tile !== source && endsOf(mask).length === 1 && <circle r={20} />}
          {!!heat?.[tile] && heat[tile] >= hottest / 4 && <text y={14}>{heat[tile]}</text>}
        </g>
      ))}
    </svg>
  );
}
