/** The few things that screens do to the page directly: focus, and waiting for a paint. */

/**
 * A bare element, for the few that live outside any screen.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 */
export function createElement(tag, attributes = {}) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

let pointing = matchMedia('(pointer: coarse)').matches;
addEventListener('pointerdown', () => (pointing = true), true);
addEventListener('keydown', () => (pointing = false), true);

/**
 * Moves focus, with its ring unless the player is using a finger or a mouse.
 * @param {HTMLElement | null | undefined} element
 */
export function focusOn(element) {
  element?.focus({ preventScroll: true, focusVisible: !pointing });
}

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {() => void} task Runs once the next frame has been painted. */
export function afterPaint(task) {
  requestAnimationFrame(() => setTimeout(task));
}
