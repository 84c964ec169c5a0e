/** Turns touches, clicks, keys and gamepad buttons on a board's tiles into moves. */

import { announce } from '../ui/announce.js';
import { focusOn } from '../ui/dom.js';
import { keyOf } from '../ui/keys.js';
import { describeSides } from './labels.js';
import { followDrag } from './pin-run.js';
import { SIDES, beside } from './pipes.js';

/** @import { Tiles } from './tiles.js' */
/**
 * @typedef {object} Moves
 * @property {(tile: number, otherWay: boolean) => void} turn
 * @property {(tile: number) => void} pin Toggles.
 * @property {(tile: number, on: boolean) => void} [setPin] With it, a drag or Shift and the arrows pin a run of tiles.
 */

/** @typedef {{on?: boolean}} KeyRun Whether the run that is being made with Shift held pins or unpins. */

const LONG_PRESS_MS = 480;
const DRIFT_PX = 14;
const ARROWS = ['arrowup', 'arrowright', 'arrowdown', 'arrowleft'];

/** @param {Tiles} board @param {Moves} moves */
export function listenTo(board, moves) {
  /** @type {KeyRun} */
  const run = {};
  for (const [tile, element] of board.elements.entries()) {
    listenToPointers(board, tile, moves);
    element.addEventListener('keydown', (event) => onKey(event, board, tile, moves, run));
    // Firefox would click the button when Space comes up, although its going down was handled.
    element.addEventListener('keyup', (event) => {
      if (event.key === ' ') event.preventDefault();
      if (!event.shiftKey) run.on = undefined;
    });
    element.addEventListener('gamepadpress', (event) => {
      const { detail: name } = /** @type {CustomEvent<string>} */ (event);
      if (name === 'x') moves.pin(tile);
      // In a dialog, B is the way out.
      else if (name === 'b' && !element.closest('dialog')) moves.turn(tile, true);
    });
  }
}

/**
 * A finger acts as it lifts, because browsers send no click for taps that overlap or come very fast. All else acts on
 * `click`, which is also what screen readers and the gamepad send.
 * @param {Tiles} board @param {number} tile @param {Moves} moves
 */
function listenToPointers(board, tile, moves) {
  const element = board.elements[tile];
  /** The latest press. It is spent once it has acted or strayed. */
  let press = { x: 0, y: 0, touch: false, down: false, spent: false };
  let timer = 0;

  /** @param {() => void} [move] */
  function spend(move) {
    clearTimeout(timer);
    if (press.spent) return;
    press.spent = true;
    move?.();
  }
  /** @param {() => void} move */
  function focusAnd(move) {
    focusOn(element);
    move();
  }
  const hold = () => spend(() => focusAnd(() => moves.pin(tile)));
  /** @param {number} reached @param {boolean} on */
  function pinInRun(reached, on) {
    spend();
    moves.setPin?.(reached, on);
  }

  element.addEventListener('pointerdown', (event) => {
    clearTimeout(timer);
    press = { x: event.clientX, y: event.clientY, touch: event.pointerType !== 'mouse', down: true, spent: false };
    if (event.button === 0) timer = window.setTimeout(hold, LONG_PRESS_MS);
    if (moves.setPin && event.button < 2) followDrag(event, board, tile, pinInRun);
    if (event.button === 1) hold();
  });
  element.addEventListener('pointermove', (event) => {
    if (!press.down || Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRIFT_PX) return;
    if (press.touch) spend();
    else clearTimeout(timer);
  });
  element.addEventListener('pointerup', (event) => {
    if (press.down && press.touch && event.button === 0) spend(() => focusAnd(() => moves.turn(tile, event.shiftKey)));
  });
  for (const ending of ['pointerup', 'pointercancel', 'pointerleave']) {
    element.addEventListener(ending, () => {
      clearTimeout(timer);
      press.down = false;
    });
  }
  element.addEventListener('click', (event) => {
    const alreadyActed = press.spent && event.detail > 0;
    press.spent = false;
    if (!alreadyActed) focusAnd(() => moves.turn(tile, event.shiftKey));
  });
  element.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    // Android reports a long press this way, on a timer of its own.
    if (press.touch && (press.down || press.spent)) return hold();
    // Safari follows the menu of a Ctrl-click with the click itself.
    spend();
    focusAnd(() => moves.turn(tile, true));
  });
  // No mouse events follow a touch, so the winning tap cannot land in the dialog that it opens.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  // The middle button would start scrolling or paste.
  element.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault());
}

/** @param {KeyboardEvent} event @param {Tiles} board @param {number} tile @param {Moves} moves @param {KeyRun} run */
function onKey(event, board, tile, moves, run) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  const { size } = board.view;
  const rowStart = tile - (tile % size);
  const turn = () => moves.turn(tile, event.shiftKey);
  /** @type {Record<string, () => void>} */
  const actions = {
    enter: turn,
    ' ': turn,
    p: () => moves.pin(tile),
    d: () => announce(describeSides(board.view, tile)),
    home: () => board.elements[rowStart].focus(),
    end: () => board.elements[rowStart + size - 1].focus(),
  };
  if (ARROWS.includes(key)) {
    const next = beside(size, tile, SIDES[ARROWS.indexOf(key)]);
    if (event.shiftKey && next >= 0) {
      run.on ??= !board.view.pins[tile];
      for (const each of [tile, next]) moves.setPin?.(each, run.on);
    }
    board.elements[next]?.focus();
  } else if (!(key in actions)) return;
  else if (!event.repeat) actions[key]();
  event.preventDefault();
}
