/** Puts the look on the page: the player's theme and scheme, and what the host asks for. */

import { hostScheme, showToTile, tileProperties } from '../device/host.js';
import { HOST_PROPERTIES, hostPropertiesOf } from '../ui/host-properties.js';
import { prefer, preferences } from '../ui/preferences.js';

const root = document.documentElement;

function tintBrowserBar() {
  const colour = getComputedStyle(document.body).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  showToTile(colour);
}

/** Most games have no host's palette, and never load the code that fits one. */
export async function fitHostPalette() {
  if (!Object.keys(hostPropertiesOf(root)).length && !root.style.length) return;
  const palette = await import('../ui/palette.js').catch(() => null);
  if (Object.keys(hostPropertiesOf(root)).length) palette?.fitPalette(root);
  else palette?.clearPalette(root);
  tintBrowserBar();
}

/** @param {{theme?: string, scheme?: string}} look What changes; the rest stays. */
export function applyLook(look) {
  prefer(look);
  Object.assign(root.dataset, { theme: preferences.theme, scheme: hostScheme ?? preferences.scheme });
  tintBrowserBar();
  fitHostPalette();
}

/** Applies the look now, and again whenever the device or the host changes it. Call it once a page. */
export function followLook() {
  function again() {
    const given = new URLSearchParams(tileProperties);
    for (const property of HOST_PROPERTIES) root.style.setProperty(property, given.get(property) ?? '');
    applyLook({});
  }
  again();
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', again);
  addEventListener('hashchange', again);
  // A stylesheet that had to be asked for again arrives late.
  document.head.addEventListener('load', fitHostPalette, { capture: true });
}
