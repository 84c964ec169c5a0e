/** Pins a run of tiles with one drag. A run that begins on a pinned tile unpins instead. */

/** @import { Tiles } from './tiles.js' */

/** A press becomes a drag once it has gone this share of a tile, so that a hasty tap pins nothing. */
const LEAST_DRAG = 0.75;
/** A quick drag reports few points, so the line between two of them is followed in this many steps. */
const STEPS = 16;

/**
 * Follows a press until it ends.
 * @param {PointerEvent} press @param {Tiles} board @param {number} first The tile that was pressed.
 * @param {(tile: number, on: boolean) => void} setPin Called for each tile that the drag passes over, maybe many times.
 */
export function followDrag(press, board, first, setPin) {
  const on = !board.view.pins[first];
  const element = board.elements[first];
  const tileWidth = element.offsetWidth;
  const ended = new AbortController();
  const options = { signal: ended.signal, passive: false };
  // Where the board does not fit on the screen, a finger moves it, unless it has first been held until the tile pinned.
  const fits = tileWidth * board.view.size < (visualViewport?.width ?? innerWidth);
  let last = press;

  /** @param {PointerEvent} move */
  function onMove(move) {
    const [across, down] = [move.clientX - last.clientX, move.clientY - last.clientY];
    if (move.pointerId !== press.pointerId) return;
    if (last === press && Math.hypot(across, down) < LEAST_DRAG * tileWidth) return;
    for (let step = 0; step <= STEPS; step++) {
      const under = document.elementFromPoint(
        last.clientX + (across * step) / STEPS,
        last.clientY + (down * step) / STEPS,
      );
      const tile = board.elements.findIndex((each) => each.contains(under));
      if (tile >= 0) setPin(tile, on);
    }
    last = move;
  }
  /** @param {TouchEvent} event */
  function keepFromScrolling(event) {
    const isOurs = event.touches.length === 1 && (fits || board.view.pins[first] === on);
    if (isOurs && event.cancelable) event.preventDefault();
  }

  addEventListener('pointermove', onMove, options);
  element.addEventListener('touchmove', keepFromScrolling, options);
  // A second finger ends it too, since that is a pinch or another tap.
  for (const ending of ['pointerup', 'pointercancel', 'pointerdown']) {
    addEventListener(ending, () => ended.abort(), { ...options, capture: true });
  }
}
