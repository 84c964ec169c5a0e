/** Arithmetic on colours, and contrast as WCAG defines it. */

/** @typedef {number[]} Colour Red, green and blue in sRGB, each from 0 to 255. */

export const BLACK = [0, 0, 0];
export const WHITE = [255, 255, 255];
export const TEXT_CONTRAST = 4.5;
export const SHAPE_CONTRAST = 3;

/** @param {Colour} colour */
export const cssOf = (colour) => `rgb(${colour.join(' ')})`;

/** @param {Colour} from @param {Colour} to @param {number} share How far to go, from 0 to 1. */
export const mix = (from, to, share) => from.map((value, at) => Math.round(value + (to[at] - value) * share));

/**
 * What a CSS colour comes to on an element, which must be in the page.
 * @param {HTMLElement} probe @param {string} css @param {Colour} behind It shows through a translucent colour.
 * @returns {Colour | null} Null for what is not a colour.
 */
export function resolve(probe, css, behind) {
  // Mixing makes the browser give any notation back in sRGB. A bad value leaves the initial `rgba(0, 0, 0, 0)`.
  probe.style.backgroundColor = '';
  probe.style.backgroundColor = `color-mix(in srgb, ${css}, ${css})`;
  const numbers = /^color\(srgb (.*)\)$/.exec(getComputedStyle(probe).backgroundColor)?.[1];
  if (!numbers) return null;
  const [red, green, blue, alpha = 1] = numbers.split(/[ /]+/).map((each) => Math.min(1, Math.max(0, +each || 0)));
  return mix(behind, [255 * red, 255 * green, 255 * blue], alpha);
}

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @param {Colour} one @param {Colour} other */
export function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** @param {Colour} colour */
export const isDark = (colour) => contrast(colour, WHITE) > contrast(colour, BLACK);

/** @param {Colour} ground Gives black or white, whichever stands out on it. */
export const opposite = (ground) => (isDark(ground) ? WHITE : BLACK);

/**
 * The colour itself if it has this contrast on every ground, or else its nearest shade or tint that has.
 * @param {Colour} colour @param {Colour[]} grounds @param {number} ratio
 */
export function legible(colour, grounds, ratio) {
  const pole = opposite(grounds[0]);
  for (let share = 0; share < 1; share += 0.02) {
    const shade = mix(colour, pole, share);
    if (grounds.every((ground) => contrast(shade, ground) >= ratio)) return shade;
  }
  return pole;
}
