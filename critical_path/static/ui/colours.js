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
 * What a CSS colour comes to inside an element, which must be in the page.
 * @param {Element | ShadowRoot} parent @param {string} css
 * @param {Colour} behind It shows through a translucent colour.
 * @param {string} [scheme] `light` or `dark`, to read a theme's colour in that scheme rather than the parent's.
 * @returns {Colour | null} Null for what is not a colour.
 */
export function resolve(parent, css, behind, scheme) {
  if (!CSS.supports('color', css)) return null;
  const probe = Object.assign(document.createElement('span'), { hidden: true });
  if (scheme) Object.assign(probe.dataset, { theme: 'default', scheme });
  probe.style.setProperty('forced-color-adjust', 'none');
  parent.append(probe);
  /** @param {string} colour */
  const computed = (colour) => ((probe.style.backgroundColor = colour), getComputedStyle(probe).backgroundColor);
  const rgb = /^rgba?\((.*)\)$/.exec(computed(css))?.[1];
  // A newer notation, such as oklch(), is given back as it was written. Mixing converts it to sRGB, from 0 to 1.
  const numbers = rgb ?? /^color\(srgb (.*)\)$/.exec(computed(`color-mix(in srgb, ${css}, ${css})`))?.[1];
  probe.remove();
  if (!numbers) return null;
  const [red, green, blue, alpha = 1] = numbers.split(/[ ,/]+/).map((each) => Math.max(0, +each || 0));
  const colour = [red, green, blue].map((value) => Math.min(255, rgb ? value : 255 * value));
  return mix(behind, colour, alpha);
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
