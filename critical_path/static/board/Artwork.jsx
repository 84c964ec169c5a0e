/** The picture that stands in for the board when there is none to show: a small tree of lamps, which is no real puzzle. */

import { useEffect, useMemo, useState } from 'preact/hooks';

import { Board } from './Board.jsx';
import { looseBoard } from './loose-board.js';

/** A mask a tile, row by row. Each day's character has an emblem; the sprig is for all else. */
const SPRIG = '08940 03e08 80bd6 35e20 00200';
/** @type {Record<string, string | undefined>} */
const EMBLEMS = {
  avenues: '01d40 15f54 15f54 15f54 01740',
  lanterns: '08880 9fffc 22a22 1dfd4 02220',
  river: '015c0 95560 3555c 09556 03540',
  courtyard: '09dc0 96a3c b4a1e 34a16 00200',
  lace: '08080 03d60 89fc8 3e2b6 02020',
  harbour: '08880 17f74 15f54 1dfd4 02220',
  islands: '08000 1fc00 02a80 003f4 00020',
};
const SPRIG_STEPS = '05450 04305 40234 32140 00000';
const SPRIG_ROOT = 22;

/** @param {string} digits */
const perTile = (digits) => [...digits.replaceAll(' ', '')].map((digit) => parseInt(digit, 16));

/** @param {string | undefined} emblem @param {boolean} lit */
function viewOf(emblem, lit) {
  const tiles = perTile(emblem ?? SPRIG);
  const rooted = emblem ? {} : { source: SPRIG_ROOT, depth: perTile(SPRIG_STEPS) };
  const light = { solved: lit, lit: tiles.map((mask) => lit && mask > 0), islands: tiles.map(() => false) };
  return { ...looseBoard(tiles), ...rooted, ...light };
}

/** @param {{lit: boolean, character?: string | null}} props `lit` is whether light flows through it. */
export function Artwork({ lit, character }) {
  const emblem = EMBLEMS[character ?? ''];
  // Each emblem is painted dark first, because the light can flow only from a state that has been painted.
  const [painted, setPainted] = useState(/** @type {string | undefined | null} */ (null));
  useEffect(() => setPainted(emblem), [emblem]);
  const isLit = lit && painted === emblem;
  const view = useMemo(() => viewOf(emblem, isLit), [emblem, isLit]);
  return (
    <div class="art">
      <Board view={view} />
    </div>
  );
}
