/** What stands where the board would: the day's emblem, or once the day is done, the player's own solved board. */

import { useEffect, useMemo, useState } from 'preact/hooks';

import { Artwork } from '../board/Artwork.jsx';
import { Board } from '../board/Board.jsx';
import { looseBoard, tilesOf } from '../board/loose-board.js';
import { fetchSolve } from '../device/solves.js';
import { t } from '../wording/words.js';
import { characterOf } from './captions.jsx';

/** @import { View } from '../device/types.js' */

const LIT_SCREENS = ['signed_out', 'ready', 'locked'];

/**
 * A board that was solved on another device comes from the server. If it cannot, the emblem stands in.
 * @param {{view: View}} props
 */
function SolvedBoard({ view }) {
  const [fetched, setFetched] = useState(/** @type {number[] | 'failed' | null} */ (null));
  const tiles = view.board?.solved ? view.board.tiles : fetched;
  const board = useMemo(() => Array.isArray(tiles) && looseBoard(tiles), [tiles]);
  // The player stops being stale when the network returns, and the board is then asked for again.
  useEffect(() => {
    if (board) return;
    fetchSolve(view.me?.player.id ?? '', view.day ?? '').then(
      ({ solution }) => setFetched(tilesOf(solution)),
      () => setFetched((known) => known ?? 'failed'),
    );
  }, [!view.me?.stale]);
  if (!board) return tiles ? <Artwork lit character={characterOf(view)} /> : <div class="board-slot" />;
  return (
    <div role="img" aria-label={t('screen-solved-board')}>
      <Board view={board} />
    </div>
  );
}

/** @param {{screen: string, view: View}} props */
export function Picture({ screen, view }) {
  // A day that an operator restored has no solve.
  const hasSolve = screen === 'locked' && view.result?.moves !== null;
  return (
    <div class="picture">
      {hasSolve ? (
        <SolvedBoard key={`${view.me?.player.id} ${view.day}`} view={view} />
      ) : (
        <Artwork lit={LIT_SCREENS.includes(screen)} character={characterOf(view)} />
      )}
    </div>
  );
}
