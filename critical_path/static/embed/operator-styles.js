/** What the tile takes from the operator's stylesheet: the custom properties on its root, and its fonts. */
/* global operatorsBrand */

import { GAME_ORIGIN } from './game.js';
import { addStyles, rulesOf } from './sheets.js';

const ROOT = /(^|,\s*)(:root|html)(?![\w-])/g;

/** @type {CSSFontFaceRule[]} */
const fontFaces = [];

/** Its other rules were written for the game's pages, and are left out. @param {CSSRule} rule @returns {string} */
function forTile(rule) {
  if (rule instanceof CSSFontFaceRule) fontFaces.push(rule);
  if (rule instanceof CSSStyleRule) {
    const properties = [...rule.style].filter((property) => property.startsWith('--'));
    const declarations = properties.map((property) => `${property}: ${rule.style.getPropertyValue(property)};`);
    // In a browser without CSS nesting, a style rule has no `cssRules`.
    const nested = [...(rule.cssRules ?? [])].map(forTile);
    return `${rule.selectorText.replace(ROOT, '$1.root')} { ${declarations.join('')} ${nested.join('')} }`;
  }
  if (rule instanceof CSSGroupingRule) {
    return `${rule.cssText.split('{')[0]} { ${[...rule.cssRules].map(forTile).join('')} }`;
  }
  // Declarations that stand straight inside a nested `@media`.
  return rule.cssText.startsWith('--') ? rule.cssText : '';
}

export const OPERATOR_STYLES = rulesOf(operatorsBrand().stylesheet).map(forTile).join('\n');

/** A font cannot be declared in a shadow tree, so the host's page is given those that it has no family for. */
export function declareOperatorFonts() {
  /** @param {string} family */
  const bare = (family) => family.replaceAll('"', '').toLowerCase();
  const declared = new Set();
  document.fonts.forEach(({ family }) => declared.add(bare(family)));
  const missing = fontFaces.filter(({ style }) => !declared.has(bare(style.getPropertyValue('font-family'))));
  const text = missing.map(({ cssText }) => cssText.replace(/url\("\/(?!\/)/g, `url("${GAME_ORIGIN}/`)).join('');
  if (text) addStyles(document, text);
}
