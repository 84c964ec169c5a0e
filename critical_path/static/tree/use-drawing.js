/** Grows a tree without holding up the page: years of wins take a slow phone a second or so. */

import { useLayoutEffect, useState } from 'preact/hooks';

import { drawingOf } from './drawing.js';
import { Growth } from './grow.js';

/** This many wins are grown at a time, and the page has its turn in between. */
const SLICE = 60;

/** @type {Growth | undefined} The last tree, from which a longer one goes on. */
let growth;

/**
 * @param {string} player @param {string} branches At least one.
 * @returns {ReturnType<typeof drawingOf> | undefined} The last drawing, until the new one is ready.
 */
export function useDrawing(player, branches) {
  const [drawn, setDrawn] = useState(
    /** @type {{player: string, drawing: ReturnType<typeof drawingOf>} | null} */ (null),
  );
  useLayoutEffect(() => {
    let timer = 0;
    function growSlice() {
      if (growth?.player !== player || !branches.startsWith(growth.branches)) growth = new Growth(player);
      const grown = growth.branches.length;
      for (const letter of branches.slice(grown, grown + SLICE)) growth.add(letter);
      if (growth.branches === branches) setDrawn({ player, drawing: drawingOf(growth.cells) });
      else timer = window.setTimeout(growSlice);
    }
    growSlice();
    return () => clearTimeout(timer);
  }, [player, branches]);
  return drawn?.player === player ? drawn.drawing : undefined;
}
