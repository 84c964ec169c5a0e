/** The Default theme as plain values, for drawing on a canvas, whatever theme the player has on. */

import { hostScheme } from '../device/host.js';
import { createElement } from '../ui/dom.js';
import { fitHostPalette } from './look.js';

const COLOURS = /** @type {const} */ ([
  'bg',
  'surface',
  'ink',
  'muted',
  'accent',
  'slab',
  'tile',
  'dim',
  'lit',
  'lamp',
  'mark',
]);
const FONT_WAIT_MS = 3000;

/**
 * Colours have the names that they have in `themes.css`. `font` and `display` are lists of families.
 * @typedef {Record<(typeof COLOURS)[number] | 'font' | 'display', string> & {radius: number}} Look
 */

/** @returns {Promise<Look>} In the host's scheme, or else light. Its fonts have loaded, unless they are slow. */
export async function defaultLook() {
  await fitHostPalette();
  const probe = createElement('span', { 'data-theme': 'default', hidden: '' });
  probe.dataset.scheme = hostScheme ?? 'light';
  document.body.append(probe);
  /** @param {string} property @param {string} name */
  const read = (property, name) => {
    probe.style.setProperty(property, `var(--cp-${name})`);
    return getComputedStyle(probe).getPropertyValue(property);
  };
  const look = /** @type {Look} */ ({
    ...Object.fromEntries(COLOURS.map((name) => [name, read('color', name)])),
    font: read('font-family', 'font'),
    display: read('font-family', 'display'),
    radius: parseFloat(read('border-top-left-radius', 'radius')),
  });
  probe.remove();
  const fonts = [`400 1em ${look.font}`, `600 1em ${look.font}`, `700 1em ${look.display}`];
  await Promise.race([
    Promise.allSettled(fonts.map((font) => document.fonts.load(font))),
    new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS)),
  ]);
  return look;
}
