/**
 * Draws the page again when state that lives outside Preact changes: the machine's view, the page's words or the
 * device's preferences. Whatever changes one of those calls `redraw`.
 */

import { useLayoutEffect, useState } from 'preact/hooks';

/** @type {Set<(version: number) => void>} */
const listeners = new Set();
let version = 0;

export function redraw() {
  version++;
  for (const listener of listeners) listener(version);
}

/** The component that calls it is drawn again at each `redraw`, and so is all that it draws. */
export function useRedraw() {
  const [, setVersion] = useState(version);
  useLayoutEffect(() => {
    listeners.add(setVersion);
    // A child's effect may have changed something since this component was drawn.
    setVersion(version);
    return () => void listeners.delete(setVersion);
  }, []);
}
