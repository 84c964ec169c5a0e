/** How the host's tile looks: the Default theme, with what the operator and the host's page have set. */

import { BLACK, TEXT_CONTRAST, WHITE, cssOf, isDark, legible, opposite, resolve } from '../ui/colours.js';
import DEFAULT_THEME from '../ui/default-theme.css';
import { HOST_PROPERTIES, hostPropertiesOf } from '../ui/host-properties.js';
import { clearPalette, fitPalette } from '../ui/palette.js';
import DIALOG from './dialog.css';
import { OPERATOR_STYLES, declareOperatorFonts } from './operator-styles.js';
import { addStyles } from './sheets.js';
import TILE from './tile.css';

/** @import { Colour } from '../ui/colours.js' */

/**
 * @typedef {object} DialogLook
 * @property {string} scheme `light`, `dark` or empty.
 * @property {Record<string, string>} properties The `--critical-path-*` that the host's page has set.
 * @property {Colour} background The theme's, which the dialog has until the game has said its own.
 * @property {Record<string, string>} style
 */

/**
 * What the host's `::part(dialog)` rules set. They cannot reach the real dialog, which is outside the tile, so they are
 * read from the difference between two closed dialogs inside it, one of which is that part.
 * @param {HTMLElement} root
 */
function hostsDialogStyle(root) {
  const dialogs = [document.createElement('dialog'), document.createElement('dialog')];
  dialogs[0].setAttribute('part', 'dialog');
  root.append(...dialogs);
  const [styled, plain] = dialogs.map((dialog) => getComputedStyle(dialog));
  const changed = [...styled].filter((name) => styled.getPropertyValue(name) !== plain.getPropertyValue(name));
  const style = Object.fromEntries(changed.map((name) => [name, styled.getPropertyValue(name)]));
  const [backdrop, plainBackdrop] = dialogs.map((dialog) => getComputedStyle(dialog, '::backdrop').backgroundColor);
  if (backdrop !== plainBackdrop) style['--cp-backdrop'] = backdrop;
  for (const dialog of dialogs) dialog.remove();
  return style;
}

/**
 * The dialog's bar has the colour of the game under it, unless the host gives another, and words that can be read on it.
 * @param {ShadowRoot} shadow @param {DialogLook} look @param {string} [gamesBackground]
 */
export function dialogStyle(shadow, { background, style }, gamesBackground = '') {
  const ground = resolve(shadow, gamesBackground, background) ?? background;
  const shown = resolve(shadow, style['background-color'] ?? '', ground) ?? ground;
  const ink = legible(resolve(shadow, style.color ?? '', shown) ?? opposite(shown), [shown], TEXT_CONTRAST);
  // An image cannot be measured, so the host's own colour is trusted on it.
  const color = (style['background-image'] && style.color) || cssOf(ink);
  return { '--cp-ground': cssOf(ground), ...style, color };
}

/** @param {Element} element @returns {Element | null} */
const parentOf = ({ assignedSlot, parentElement, parentNode }) =>
  assignedSlot ?? parentElement ?? (parentNode instanceof ShadowRoot ? parentNode.host : null);

/** Colours depend on the host's CSS, so they are measured and set after `Tile.jsx` has drawn. */
export class TileLook {
  #tile;
  #shadow;
  #onChange;
  #hasStyles = false;
  /** @type {DialogLook} As it was when the tile was last on the page. */
  #dialogLook = { scheme: '', properties: {}, background: WHITE, style: {} };
  #isDialogLookStale = true;

  /** @param {HTMLElement} tile @param {ShadowRoot} shadow @param {() => void} onChange */
  constructor(tile, shadow, onChange) {
    this.#onChange = onChange;
    this.#tile = tile;
    this.#shadow = shadow;
    // tile.css makes a change in the host's colours end a transition, on the sentinel or on the part that it restyles.
    shadow.addEventListener('transitionend', ({ target }) =>
      /** @type {Element} */ (target).matches('.sentinel') ? this.fit() : this.#fitText(),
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
    if (!this.#hasStyles) addStyles(this.#shadow, DEFAULT_THEME + DIALOG + TILE + OPERATOR_STYLES);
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
    this.#fitText();
    this.#isDialogLookStale = true;
    this.#onChange();
  }

  /** What the dialog and the game in it take from the tile. */
  forDialog() {
    if (this.#tile.isConnected && this.#isDialogLookStale) this.#dialogLook = this.#measureForDialog();
    this.#isDialogLookStale = false;
    return this.#dialogLook;
  }

  /** @returns {DialogLook} */
  #measureForDialog() {
    const root = this.#root;
    const declared = getComputedStyle(this.#tile).colorScheme.match(/light|dark/g) ?? [];
    const inherited = ['--cp-radius', '--critical-path-font'].map((name) => [
      name,
      getComputedStyle(root).getPropertyValue(name),
    ]);
    return {
      // A page that declares both schemes, or neither, leaves the choice to the player and their device.
      scheme: this.scheme ?? (declared.length === 1 ? declared[0] : ''),
      properties: hostPropertiesOf(this.#tile),
      background: resolve(root, 'var(--cp-bg)', WHITE) ?? WHITE,
      style: { ...Object.fromEntries(inherited), ...hostsDialogStyle(root) },
    };
  }

  /** A host may give the tile any background through `::part()`, and its words must still be read. */
  #fitText() {
    if (!this.#tile.isConnected) return;
    const part = /** @type {HTMLElement | null} */ (this.#shadow.querySelector('[part=tile]'));
    if (!part) return;
    for (const [name, colour] of Object.entries(this.#textColoursOn(part))) {
      part.style.setProperty(`--cp-part-${name}`, colour);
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
