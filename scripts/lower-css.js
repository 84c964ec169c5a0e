/** Rewrites CSS for the oldest browsers that the game supports. */

import { browserslistToTargets, transform } from 'lightningcss';

import { replaceCalls } from '../critical_path/static/ui/css-text.js';

/** The nearest that a browser without color-mix() can come: the larger part, or a grey veil for a faint tint. */
function withoutMixing(first, second) {
  const [, colour, percent = 50] = /^(.*?)(?: ([\d.]+)%)?$/s.exec(first);
  if (percent >= 50) return colour;
  return second === 'transparent' ? `rgb(128 128 128 / ${percent * 1.5}%)` : second;
}

/** Lightning CSS can only mix fixed colours, and ours are variables. `ui/default-theme.css` sets the two switches. */
function lowerColorMix(css) {
  return replaceCalls(css, 'color-mix', ([space, first, second]) => {
    const mixed = `color-mix(${space}, ${first}, ${second})`;
    if (!/var\(|currentcolor/i.test(mixed)) return mixed;
    return `var(--cp-with-mix, ${mixed}) var(--cp-without-mix, ${withoutMixing(first, second)})`;
  });
}

/** @param {string} css @param {string} filename For error messages. @param {string[]} browsers From browserslist. */
export function lowerCss(css, filename, browsers) {
  const code = Buffer.from(lowerColorMix(css));
  const lowered = transform({ filename, code, targets: browserslistToTargets(browsers), minify: true }).code.toString();
  // An operator's stylesheet may have been through Lightning CSS too, and must not set our switches.
  return lowered.replaceAll('--lightningcss-', '--cp-if-');
}
