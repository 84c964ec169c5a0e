/** The board. The game, the tutorial, the review and the artwork all draw with it. */

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

import { afterPaint } from '../ui/dom.js';
import { words } from '../wording/words.js';
import { listenTo } from './input.js';
import { endsOf } from './pipes.js';
import { Tiles } from './tiles.js';

/** @import { BoardView, Change, Hint } from '../device/types.js' */

/**
 * @typedef {object} Props
 * @property {BoardView} view
 * @property {Hint | null} [hint]
 * @property {Change} [change] The move that led to `view`, for its animation.
 * @property {import('./input.js').Moves} [moves] Without them the board is a picture, which screen readers pass over.
 * @property {string} [label]
 * @property {string} [describedBy]
 * @property {boolean} [isNumbered] Gives each tile its `data-tile`, by which a host's tests find the game's board.
 * @property {(arrivals: import('./tiles.js').Arrival[]) => void} [onLight] Told where a move has sent the light.
 * @property {string} [class]
 * @property {import('preact').ComponentChildren} [children] Marks that lie over the tiles.
 */

/** @param {Props} props */
export function Board(props) {
  const { view, hint, change, moves, label, describedBy, isNumbered, onLight, children } = props;
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const latestMoves = useRef(moves);
  latestMoves.current = moves;

  // Turning a tile keeps its number of ends, so a change in those means another board.
  const shapes = `${view.source} ${view.tiles.map((mask) => endsOf(mask).length)}`;
  const tiles = useMemo(() => new Tiles(view, !!moves), [shapes]);

  useLayoutEffect(() => {
    element.current?.prepend(...tiles.rows);
    if (isNumbered) tiles.elements.forEach((tile, number) => (tile.dataset.tile = String(number)));
    if (moves) {
      listenTo(tiles, {
        turn: (tile, otherWay) => latestMoves.current?.turn(tile, otherWay),
        pin: (tile) => latestMoves.current?.pin(tile),
        setPin: moves.setPin && ((tile, on) => latestMoves.current?.setPin?.(tile, on)),
      });
    }
    return () => tiles.rows.forEach((row) => row.remove());
  }, [tiles]);

  // A solved board is drawn once, so that news from the server cannot cut its wave of light short.
  useLayoutEffect(() => {
    const turn = change?.kind === 'turn' && change;
    if (turn && view.solved) {
      tiles.beginWin(view, turn.tile);
      afterPaint(() => {
        if (tiles.view !== view) return;
        const wave = tiles.spreadWin();
        onLight?.(wave);
      });
    } else {
      const arrivals = tiles.draw(view, hint);
      if (change) onLight?.(arrivals);
    }
    if (turn) tiles.spin(turn.tile, turn.quarters);
  }, [tiles, view.solved ? String(view.tiles) : view, !view.solved && hint, words]);

  return (
    <div
      ref={element}
      class={['board', view.solved && 'solved', props.class].filter(Boolean).join(' ')}
      style={{ '--cp-size': view.size }}
      role={moves && 'grid'}
      aria-label={label}
      aria-describedby={describedBy}
      aria-hidden={moves ? undefined : true}
    >
      {children}
    </div>
  );
}
