/** The moment of a win: the time and the streak beside the board, and a second for the light before the result. */

import { ICONS, chip } from '../ui/controls.js';
import { afterPaint, el, reducedMotion } from '../ui/dom.js';
import { guardTaps, isGuarded } from '../ui/tap-guard.js';
import { clockTime } from '../ui/time.js';
import { t } from '../wording/words.js';

/** @import { Result } from '../device/types.js' */

const WAIT_MS = 1100;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];
/** These would go on to act in the result that they open. */
const ACTING_KEYS = ['Escape', 'Enter', ' ', 'Tab'];

/** @param {Pick<Result, 'puzzle' | 'elapsed_ms' | 'streak'>} result All that the first frame of a win has to draw. */
function verdict({ puzzle, elapsed_ms: elapsed, streak }) {
  const time = el('p', { class: 'time' }, puzzle ? t('result-solved') : clockTime(elapsed ?? 0));
  return el('div', { class: 'verdict' }, time, !!streak && chip(ICONS.flame, t('common-streak', { days: streak })));
}

/**
 * Lays out a made-up verdict and removes it before it can be painted. The first one has to compile its code and load
 * its fonts, which on a slow phone would hold up the real one.
 * @param {HTMLElement} playArea
 */
export function rehearse(playArea) {
  const element = verdict({ puzzle: null, elapsed_ms: 83000, streak: 1 });
  playArea.append(element);
  element.getBoundingClientRect();
  element.remove();
}

/**
 * Calls `then` after the wait, or sooner at a tap or a key.
 * @param {HTMLElement} playArea @param {Result} result @param {() => void} then
 * @returns {() => void} Ends the celebration without that call.
 */
export function celebrate(playArea, result, then) {
  const element = verdict(result);
  const waiting = new AbortController();
  const { signal } = waiting;
  let isPressed = false;
  playArea.append(element);

  function end() {
    waiting.abort();
    element.remove();
  }
  function finish() {
    if (signal.aborted) return;
    end();
    then();
  }
  /** @param {PointerEvent} event The header's buttons still work: their click skips the wait, and then acts. */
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
    if (reducedMotion.matches) return finish();
    // The guard lays the page out, so it comes after the verdict. A press that began before it skips nothing.
    guardTaps();
    addEventListener('pointerdown', () => (isPressed = true), options);
    setTimeout(finish, WAIT_MS);
  });
  return end;
}
