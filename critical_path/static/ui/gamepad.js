/** Drives any screen from a gamepad: directions move focus, A presses, and B closes a dialog. */

import { topDialog } from './announce.js';
import { focusable } from './focus-trap.js';

/** Buttons by their place in the standard mapping. */
const BUTTONS = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, menu: 9, up: 12, down: 13, left: 14, right: 15 };
/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const STICK_THRESHOLD = 0.6;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 130;

/**
 * When each held button acts next.
 * @type {Map<string, number>}
 */
const held = new Map();

/** @param {Gamepad} pad */
function pressedOn(pad) {
  const [x = 0, y = 0] = pad.axes;
  return Object.entries(BUTTONS)
    .filter(([name, index]) => {
      const [dx, dy] = DIRECTIONS[name] ?? [0, 0];
      return pad.buttons[index]?.pressed || dx * x + dy * y > STICK_THRESHOLD;
    })
    .map(([name]) => name);
}

/**
 * How far one box lies from another in a direction, or Infinity if it is not that way. Straight ahead is nearest.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {[number, number]} direction
 */
function distance(from, to, [dx, dy]) {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const offsetX = (to.left + to.right - from.left - from.right) / 2;
  const offsetY = (to.top + to.bottom - from.top - from.bottom) / 2;
  const [ahead, aside, offset] = dx ? [gapX, gapY, offsetY] : [gapY, gapX, offsetX];
  if (offsetX * dx + offsetY * dy <= 0 || ahead < -4) return Infinity;
  return ahead + 4 * Math.max(aside, 0) + Math.abs(offset) / 10;
}

/**
 * @param {HTMLElement} current
 * @param {[number, number]} direction
 */
export function moveFocus(current, direction) {
  const controls = focusable(topDialog() ?? document.body);
  if (!controls.includes(current)) {
    const following = controls.find((next) => current.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_FOLLOWING);
    (following ?? controls[0])?.focus();
    return;
  }
  const from = current.getBoundingClientRect();
  const distances = controls.map((control) => distance(from, control.getBoundingClientRect(), direction));
  const nearest = Math.min(...distances);
  if (nearest < Infinity) controls[distances.indexOf(nearest)].focus();
  else (topDialog() ?? window).scrollBy(0, direction[1] * 80);
}

/**
 * A script cannot open a list of options, so left and right step through it.
 * @param {HTMLSelectElement} select
 * @param {number} step
 */
function stepOption(select, step) {
  select.selectedIndex = Math.max(0, Math.min(select.length - 1, select.selectedIndex + step));
  select.dispatchEvent(new Event('change', { bubbles: true }));
}

/**
 * The focused element hears first, as a `gamepadpress` event that it may cancel.
 * @param {string} name
 */
function press(name) {
  document.documentElement.dataset.gamepad = '';
  const current = /** @type {HTMLElement} */ (document.activeElement);
  if (!current.dispatchEvent(new CustomEvent('gamepadpress', { detail: name, bubbles: true, cancelable: true })))
    return;
  const direction = DIRECTIONS[name];
  if (direction?.[0] && current instanceof HTMLSelectElement) stepOption(current, direction[0]);
  else if (direction) moveFocus(current, direction);
  else if (name === 'a') current.click();
  else if (name === 'b') topDialog()?.close();
}

/** @param {number} now */
function poll(now) {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const pressed = new Set(pads.flatMap(pressedOn));
  for (const name of held.keys()) if (!pressed.has(name)) held.delete(name);
  for (const name of pressed) {
    const due = held.get(name);
    if (due !== undefined && now < due) continue;
    const wait = due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS;
    held.set(name, DIRECTIONS[name] ? now + wait : Infinity);
    press(name);
  }
  if (pads.length) requestAnimationFrame(poll);
  else addEventListener('gamepadconnected', () => requestAnimationFrame(poll), { once: true });
}

/** Reads the gamepads once a frame, whenever one is connected. */
export function followGamepads() {
  addEventListener('pointerdown', () => delete document.documentElement.dataset.gamepad);
  requestAnimationFrame(poll);
}
