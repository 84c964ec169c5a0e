/** How the host's tile looks: the Default theme, with what the operator and the host's page have set. */

import DEFAULT_THEME from '../ui/default-theme.css';
import { BLACK, TEXT_CONTRAST, WHITE, cssOf, isDark, legible, resolve } from '../ui/colours.js';
import { el } from '../ui/dom.js';
import { HOST_PROPERTIES, hostPropertiesOf } from '../ui/host-properties.js';
import { clearPalette, fitPalette } from '../ui/palette.js';
import { OPERATOR_STYLES, declareOperatorFonts, sheetOf } from './operator-styles.js';
import TILE from './tile.css';

/** @import { Colour } from '../ui/colours.js' */

// Constructed sheets need no exception in the host's content security policy.
const SHEETS = [sheetOf(DEFAULT_THEME + TILE), OPERATOR_STYLES];

/** @param {Element} element @returns {Element | null} */
const parentOf = ({ assignedSlot, parentElement, parentNode }) =>
  assignedSlot ?? parentElement ?? (parentNode instanceof ShadowRoot ? parentNode.host : null);

export class TileLook {
  /** Stands to the tile as `:root` does to the game's pages. */
  root = el('div', { class: 'root', 'data-theme': 'default' });
  #probe = el('span', { hidden: true });
  #tile;

  /** @param {HTMLElement} tile It is given its shadow tree. */
  constructor(tile) {
    this.#tile = tile;
    const shadow = tile.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = SHEETS;
    this.root.append(this.#probe);
    this.root.addEventListener('transitionend', () => this.fitParts());
    shadow.append(this.root, el('span', { class: 'sentinel', ontransitionend: () => this.fit() }));
  }

  /** The host's choice, if it has made one. */
  get scheme() {
    return ['light', 'dark'].find((scheme) => scheme === this.#tile.getAttribute('scheme'));
  }

  /** Call it when the tile joins a page, and when its scheme changes. */
  fit() {
    if (!this.#tile.isConnected) return;
    declareOperatorFonts();
    const { root } = this;
    // What the host's page sets outweighs the operator's stylesheet.
    const fromPage = hostPropertiesOf(this.#tile);
    for (const property of HOST_PROPERTIES) root.style.setProperty(property, property in fromPage ? 'inherit' : '');
    root.dataset.scheme = this.scheme ?? 'auto';
    if (Object.keys(hostPropertiesOf(root)).length) fitPalette(root);
    else {
      clearPalette(root);
      root.dataset.scheme = this.scheme ?? 'dark';
    }
    this.fitParts();
  }

  /** A host may give a part any background through `::part()`, and its words must still be read. */
  fitParts() {
    for (const part of this.root.querySelectorAll('[part]')) {
      if (!(part instanceof HTMLElement) || !part.isConnected) continue;
      for (const [name, colour] of Object.entries(this.#wordsOn(part)))
        part.style.setProperty(`--part-${name}`, colour);
    }
  }

  /** @param {HTMLElement} part */
  #wordsOn(part) {
    const { color, backgroundImage } = getComputedStyle(part);
    // An image cannot be measured, so the host's own colour is trusted on it.
    if (backgroundImage !== 'none') return { ink: color, muted: color, accent: color };
    const ground = this.#groundOf(part);
    /** @param {string} css */
    const fitted = (css) => cssOf(legible(resolve(this.#probe, css, ground) ?? BLACK, [ground], TEXT_CONTRAST));
    // The theme's other scheme suits a part that the host has made lighter or darker than the rest.
    this.#probe.style.colorScheme = isDark(ground) ? 'dark' : 'light';
    const isThemes = color === this.#themesInk();
    return {
      ink: fitted(isThemes ? 'var(--ink)' : color),
      muted: fitted('var(--muted)'),
      accent: fitted('var(--accent)'),
    };
  }

  /** The colour that a part has when the host has given it none. */
  #themesInk() {
    const sample = el('span', { hidden: true });
    sample.style.color = 'var(--ink)';
    this.root.append(sample);
    const { color } = getComputedStyle(sample);
    sample.remove();
    return color;
  }

  /** @param {Element | null} element @returns {Colour} Its background, with whatever shows through it. */
  #groundOf(element) {
    if (!element) {
      this.#probe.style.colorScheme = getComputedStyle(document.documentElement).colorScheme;
      return resolve(this.#probe, 'Canvas', WHITE) ?? WHITE;
    }
    const behind = this.#groundOf(parentOf(element));
    return resolve(this.#probe, getComputedStyle(element).backgroundColor, behind) ?? behind;
  }
}
