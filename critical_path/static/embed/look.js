/** How the host's tile looks: the Default theme, with what the operator and the host's page have set. */

import { BLACK, TEXT_CONTRAST, WHITE, cssOf, isDark, legible, resolve } from '../ui/colours.js';
import DEFAULT_THEME from '../ui/default-theme.css';
import { HOST_PROPERTIES, hostPropertiesOf } from '../ui/host-properties.js';
import { clearPalette, fitPalette } from '../ui/palette.js';
import { OPERATOR_STYLES, declareOperatorFonts } from './operator-styles.js';
import { addStyles } from './sheets.js';
import TILE from './tile.css';

/** @import { Colour } from '../ui/colours.js' */

/** @param {Element} element @returns {Element | null} */
const parentOf = ({ assignedSlot, parentElement, parentNode }) =>
  assignedSlot ?? parentElement ?? (parentNode instanceof ShadowRoot ? parentNode.host : null);

/** Colours depend on the host's CSS, so they are measured and set after `Tile.jsx` has drawn. */
export class TileLook {
  #tile;
  #shadow;
  #hasStyles = false;

  /** @param {HTMLElement} tile @param {ShadowRoot} shadow */
  constructor(tile, shadow) {
    this.#tile = tile;
    this.#shadow = shadow;
    // tile.css makes a change in the host's colours end a transition, on the sentinel or on the part that it restyles.
    shadow.addEventListener('transitionend', ({ target }) =>
      /** @type {Element} */ (target).matches('.sentinel') ? this.fit() : this.fitParts(),
    );
  }

  /** The host's choice, if it has made one. */
  get scheme() {
    return ['light', 'dark'].find((scheme) => scheme === this.#tile.getAttribute('scheme'));
  }

  /** Stands to the tile as `:root` does to the game's pages. */
  get #root() {
    return /** @type {HTMLElement} */ (this.#shadow.querySelector('.root'));
  }

  /** Call it when the tile joins a page, and when its scheme changes. */
  fit() {
    if (!this.#tile.isConnected) return;
    if (!this.#hasStyles) addStyles(this.#shadow, DEFAULT_THEME + TILE + OPERATOR_STYLES);
    this.#hasStyles = true;
    declareOperatorFonts();
    const root = this.#root;
    // What the host's page sets outweighs the operator's stylesheet.
    const fromPage = hostPropertiesOf(this.#tile);
    for (const property of HOST_PROPERTIES) root.style.setProperty(property, property in fromPage ? 'inherit' : '');
    root.dataset.scheme = this.scheme ?? (isDark(this.#pageCanvas()) ? 'dark' : 'light');
    if (Object.keys(hostPropertiesOf(root)).length) fitPalette(root);
    else {
      clearPalette(root);
      root.dataset.scheme = this.scheme ?? 'dark';
    }
    this.fitParts();
  }

  /** A host may give a part any background through `::part()`, and its words must still be read. */
  fitParts() {
    if (!this.#tile.isConnected) return;
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (this.#shadow.querySelectorAll('[part]'))) {
      for (const [name, colour] of Object.entries(this.#textColoursOn(part))) {
        part.style.setProperty(`--cp-part-${name}`, colour);
      }
    }
  }

  /** The browser's default background in the scheme that the host's page has around the tile. */
  #pageCanvas() {
    return resolve(this.#shadow, 'Canvas', WHITE) ?? WHITE;
  }

  /** @param {HTMLElement} part */
  #textColoursOn(part) {
    const { color, backgroundImage } = getComputedStyle(part);
    // An image cannot be measured, so the host's own colour is trusted on it.
    if (backgroundImage !== 'none') return { ink: color, muted: color, accent: color };
    const root = this.#root;
    const background = this.#backgroundOf(part);
    // The theme's other scheme suits a part that the host has made lighter or darker than the rest.
    const scheme = isDark(background) ? 'dark' : 'light';
    /** @param {string} css */
    const fitted = (css) =>
      cssOf(legible(resolve(root, css, background, scheme) ?? BLACK, [background], TEXT_CONTRAST));
    const hasThemeColour = `${resolve(root, color, background)}` === `${resolve(root, 'var(--cp-ink)', background)}`;
    return {
      ink: fitted(hasThemeColour ? 'var(--cp-ink)' : color),
      muted: fitted('var(--cp-muted)'),
      accent: fitted('var(--cp-accent)'),
    };
  }

  /** @param {Element | null} element @returns {Colour} Its background, with whatever shows through it. */
  #backgroundOf(element) {
    if (!element) return this.#pageCanvas();
    const behind = this.#backgroundOf(parentOf(element));
    return resolve(this.#shadow, getComputedStyle(element).backgroundColor, behind) ?? behind;
  }
}
