/** Fits a whole, legible Default theme to whichever colours a host has given. `ui/default-theme.css` uses it. */

import { BLACK, SHAPE_CONTRAST, TEXT_CONTRAST, WHITE } from './colours.js';
import { contrast, cssOf, isDark, legible, mix, opposite, resolve } from './colours.js';
import { replaceCalls } from './css-text.js';

/** @import { Colour } from './colours.js' */
/** @typedef {(name: string) => Colour | null} Given Reads `--critical-path-<name>`. */
/** @typedef {(name: string, dark: boolean) => Colour} Own Reads the game's own colour. */

/**
 * A slight tint of a ground. On a middling one it goes away from the text, which has no contrast to spare.
 * @param {Colour} ground @param {number} share
 */
function tint(ground, share) {
  const pole = opposite(ground);
  const towardsText = mix(ground, pole, share);
  return contrast(towardsText, pole) >= 7 ? towardsText : mix(ground, opposite(pole), share);
}

/** @param {Given} given @param {Own} own @param {boolean} darkScheme */
function pageColours(given, own, darkScheme) {
  const ground = given('background') ?? given('surface');
  const text = given('text');
  // Colours that were given outweigh the scheme: a white page stays a light one on a dark device.
  const dark = ground ? isDark(ground) : text ? !isDark(text) : darkScheme;
  const bg = ground ?? own('bg', dark);
  const surface = given('surface') ?? (ground ? (dark ? tint(bg, 0.05) : mix(bg, WHITE, 0.6)) : own('surface', dark));
  const soft = tint(dark ? surface : bg, 0.06);
  /** @param {Colour} colour */
  const onPage = (colour, ratio = TEXT_CONTRAST) => legible(colour, [bg, surface, soft], ratio);
  const ink = onPage(text ?? own('ink', dark));
  const fill = given('accent') ?? onPage(own('accent', dark));
  return {
    bg,
    surface,
    soft,
    ink,
    muted: onPage(given('muted') ?? (text ? mix(ink, bg, 0.3) : own('muted', dark))),
    accent: onPage(fill),
    'accent-fill': fill,
    'on-accent': [bg, ink].find((each) => contrast(each, fill) >= TEXT_CONTRAST) ?? opposite(fill),
    warn: onPage(own('warn', dark)),
    star: onPage(own('star', dark), SHAPE_CONTRAST),
  };
}

/** @param {Given} given @param {Own} own */
function boardColours(given, own) {
  const slab = given('board') ?? own('slab', true);
  const mark = opposite(slab);
  const tile = tint(slab, 0.07);
  /** @param {Colour} colour */
  const onBoard = (colour) => legible(colour, [slab, tile], SHAPE_CONTRAST);
  return {
    slab,
    mark,
    tile,
    dim: onBoard(mix(slab, mark, 0.35)),
    lit: onBoard(given('lit') ?? own('lit', true)),
    lamp: onBoard(given('lamp') ?? own('lamp', true)),
    fault: onBoard(own('fault', true)),
  };
}

/** @param {HTMLElement} root @param {boolean} darkScheme @returns {Record<string, Colour>} */
function paletteFor(root, darkScheme) {
  /** @type {Given} */
  const given = (name) => {
    const written = getComputedStyle(root).getPropertyValue(`--critical-path-${name}`);
    // The build lowers only our own CSS. Picking the colour here lets a host use light-dark() in any browser.
    const css = replaceCalls(written, 'light-dark', ([light, dark]) => (darkScheme ? dark : light));
    return resolve(root, css, darkScheme ? BLACK : WHITE);
  };
  /** @type {Own} */
  const own = (name, dark) => resolve(root, `var(--cp-own-${name})`, BLACK, dark ? 'dark' : 'light') ?? BLACK;
  return { ...pageColours(given, own, darkScheme), ...boardColours(given, own) };
}

/** @param {HTMLElement} root Takes back what `fitPalette` set on it. */
export function clearPalette(root) {
  for (const property of [...root.style]) if (property.startsWith('--cp-fitted-')) root.style.removeProperty(property);
  delete root.dataset.onlyScheme;
}

/** @param {HTMLElement} root Has the host's properties and the theme's. It is given `--cp-fitted-*` for both schemes. */
export function fitPalette(root) {
  clearPalette(root);
  const [light, dark] = [paletteFor(root, false), paletteFor(root, true)];
  for (const name of Object.keys(light)) {
    root.style.setProperty(`--cp-fitted-light-${name}`, cssOf(light[name]));
    root.style.setProperty(`--cp-fitted-dark-${name}`, cssOf(dark[name]));
  }
  if (isDark(light.bg) === isDark(dark.bg)) root.dataset.onlyScheme = isDark(light.bg) ? 'dark' : 'light';
  // A bare 0 is a number inside calc(), where it would void the length that it is part of.
  const radius = getComputedStyle(root).getPropertyValue('--critical-path-radius');
  if (radius.trim() === '0') root.style.setProperty('--cp-fitted-radius', '0px');
}
