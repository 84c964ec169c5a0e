/** The stages of a win: about a second belongs to the board and its light, and then the result comes. */

import { useLayoutEffect, useState } from 'preact/hooks';

import { afterPaint, reducedMotion } from '../ui/dom.js';
import { guardTaps, isGuarded } from '../ui/tap-guard.js';

/**
 * @typedef {'verdict' | 'light' | 'result' | 'closed'} Stage
 * `verdict` is the first frame, which must be quick. In `light` the wave runs over the board. `result` has the dialog
 * open, and in `closed` its contents stand beside the board.
 */

const WAIT_MS = 1100;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];
/** These would go on to act in the result that they open. */
const ACTING_KEYS = ['Escape', 'Enter', ' ', 'Tab'];

/** Goes through the stages up to `result`, which a tap or a key brings sooner. @param {(stage: Stage) => void} enter */
function celebrate(enter) {
  const waiting = new AbortController();
  const { signal } = waiting;
  let isPressed = false;

  function finish() {
    if (signal.aborted) return;
    waiting.abort();
    enter('result');
  }
  /** @param {MouseEvent} event The header's buttons still work: their click skips the wait, and then acts. */
  function onTap(event) {
    // A screen reader's click has no press before it, and no count.
    if (!isPressed && (event.type !== 'click' || event.detail)) return;
    const onHeader = event.target instanceof Element && event.target.closest('header button');
    if (!isGuarded(event) && event.button === 0 && (event.type === 'click' || !onHeader)) finish();
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    event.stopPropagation();
    if (ACTING_KEYS.includes(event.key)) event.preventDefault();
    if (!event.repeat && !MODIFIERS.includes(event.key)) finish();
  }
  /** @param {Event} event */
  function onGamepad(event) {
    event.preventDefault();
    finish();
  }

  const options = { capture: true, signal };
  addEventListener('pointerup', onTap, options);
  addEventListener('click', onTap, options);
  addEventListener('keydown', onKey, options);
  addEventListener('gamepadpress', onGamepad, options);
  afterPaint(() => {
    if (signal.aborted || reducedMotion.matches) return finish();
    enter('light');
    // The guard lays the page out, so it comes after the verdict. A press that began before it skips nothing.
    guardTaps();
    addEventListener('pointerdown', () => (isPressed = true), options);
    setTimeout(finish, WAIT_MS);
  });
  return () => waiting.abort();
}

/** @param {boolean} isWon @returns {[Stage | null, () => void]} The stage, and the way to close the result. */
export function useCelebration(isWon) {
  const [stage, setStage] = useState(/** @type {Stage} */ ('verdict'));
  useLayoutEffect(() => (isWon ? celebrate(setStage) : setStage('verdict')), [isWon]);
  return [isWon ? stage : null, () => setStage('closed')];
}
