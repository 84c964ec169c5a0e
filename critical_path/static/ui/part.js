/** Loads a part of the page on demand: its script, its words and its styles. */

import { useLayoutEffect, useState } from 'preact/hooks';

import { withWords } from '../device/words.js';
import { loadStylesheet } from './stylesheet.js';

/** @import { LaterPart } from '../device/words.js' */

/** @type {WeakMap<Function, any>} A part that has come once is there from the first draw on. */
const arrived = new WeakMap();

/**
 * @template {object} Module
 * @param {() => Promise<Module>} load Calls `import()`. A module that has styles exports them as `stylesheet`.
 * @param {LaterPart} [wording]
 * @returns {Promise<Module>}
 */
export async function loadPart(load, wording) {
  const module = await withWords(load(), wording);
  if ('stylesheet' in module) await loadStylesheet(String(module.stylesheet));
  arrived.set(load, module);
  return module;
}

/**
 * `loadPart` as a hook.
 * @template {object} Module
 * @param {(() => Promise<Module>) | null | false} load Declared outside the component. Nothing loads while it is falsy.
 * @param {LaterPart} [wording]
 * @returns {{part: Module | undefined, failure: Error | undefined}} Neither is set while the part is on its way.
 */
export function usePart(load, wording) {
  const [outcome, setOutcome] = useState(/** @type {{load?: unknown, failure?: Error}} */ ({}));
  useLayoutEffect(() => {
    if (!load || arrived.has(load)) return;
    let isWanted = true;
    loadPart(load, wording).then(
      () => isWanted && setOutcome({}),
      (failure) => {
        if (isWanted) setOutcome({ load, failure });
        // A failed download is a TypeError. Anything else is a fault in the part itself.
        if (!(failure instanceof TypeError)) reportError(failure);
      },
    );
    return () => {
      isWanted = false;
      setOutcome({});
    };
  }, [load]);
  return { part: load ? arrived.get(load) : undefined, failure: outcome.load === load ? outcome.failure : undefined };
}
