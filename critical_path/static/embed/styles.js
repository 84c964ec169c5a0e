/** How the host's tile looks. A constructed sheet needs no exception in the host's content security policy. */

import { svg } from '../ui/dom.js';

/** A small board, half lit until it is solved. */
export function picture() {
  return svg(
    'svg',
    { viewBox: '0 0 60 60', 'aria-hidden': true },
    svg('path', { class: 'rest', d: 'M50 30v20H30M50 10H30M10 50V30' }),
    svg('path', { class: 'gaps', d: 'M30 30h20M10 10h20M10 30h20' }),
    svg('path', { d: 'M30 10v20' }),
    svg('circle', { cx: 30, cy: 30, r: 6.5 }),
  );
}

export const STYLES = new CSSStyleSheet();
STYLES.replaceSync(`
  :host { display: block; max-width: 28rem; }
  :host([hidden]) { display: none; }
  button { font: inherit; cursor: pointer; }
  button:focus-visible { outline: 3px solid #2fd0bd; outline-offset: -5px; }
  [part='tile'] {
    display: flex; align-items: center; gap: 1em; box-sizing: border-box; width: 100%; padding: 1.1em;
    border: 1px solid #ffffff24; border-radius: 1.25em; background: #10262e; color: #edf4f2; text-align: start;
  }
  svg { flex: none; width: 4em; fill: none; stroke: #2fd0bd; stroke-width: 6; stroke-linecap: round; stroke-linejoin: round; }
  circle { fill: #ffcf5c; stroke-width: 3; }
  :not([data-state='done']) > svg .rest { stroke: #6d8a94; }
  :not([data-state='done']) > svg .gaps { display: none; }
  .words { display: grid; gap: .15em; min-width: 0; line-height: 1.3; overflow-wrap: anywhere; }
  .name { color: #4fdcca; font-size: .75em; font-weight: 700; letter-spacing: .09em; text-transform: uppercase; }
  b { font: 700 1.2em/1.2 ui-serif, Georgia, serif; }
  .detail { color: #a2b8bd; font-size: .875em; }
  p { margin: 0; font-size: .875em; }
  p:not(:empty) { margin-top: .5em; }
  dialog {
    width: min(100%, 34rem); height: min(100%, 54rem); max-width: none; max-height: none; padding: 0;
    border: 0; border-radius: clamp(0px, 50vw - 17rem, 1.25rem); background: #10262e; overflow: hidden;
  }
  dialog[open] { display: grid; grid-template: auto minmax(0, 1fr) / 100%; }
  dialog::backdrop { background: #050c10b3; }
  .close { justify-self: end; min-height: 44px; padding: 0 1.25rem; border: 0; background: none; color: #edf4f2; }
  iframe { width: 100%; height: 100%; border: 0; }
`);
