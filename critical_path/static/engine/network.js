/** What a board's pipes join up to: the lit network, open ends, closed loops and sealed-off islands. */

const SIDES = [1, 2, 4, 8]; // right, up, left, down

/** @param {number} mask @param {number} quarters Clockwise, from 0 to 3. */
export const turned = (mask, quarters) => ((mask >> quarters) | (mask << (4 - quarters))) & 15;

/**
 * The neighbours whose ends meet this tile's.
 * @param {number} size @param {number[]} tiles @param {number} tile
 */
function joined(size, tiles, tile) {
  const column = tile % size;
  const around = [column < size - 1 ? tile + 1 : -1, tile - size, column ? tile - 1 : -1, tile + size];
  return around.filter((other, i) => tiles[tile] & SIDES[i] && tiles[other] & turned(SIDES[i], 2));
}

/**
 * A join that closes a loop: both tiles walk back towards the root, and all is marked until they meet.
 * @param {boolean[]} loops @param {number[]} parents @param {number[]} steps @param {number} a @param {number} b
 */
function markLoop(loops, parents, steps, a, b) {
  for (; a !== b; a = parents[a]) {
    if (steps[a] < steps[b]) [a, b] = [b, a];
    loops[a] = true;
  }
  loops[a] = true;
}

/**
 * @param {number} size @param {number[]} tiles
 * @returns {Omit<import('../device/types.js').BoardView, 'tiles' | 'pins'>}
 */
export function survey(size, tiles) {
  const source = (size >> 1) * (size + 1);
  const joins = tiles.map((_, tile) => joined(size, tiles, tile));
  const open = tiles.map((mask, tile) => SIDES.filter((side) => mask & side).length - joins[tile].length);
  const steps = tiles.map(() => -1);
  const parents = [...steps];
  const loops = tiles.map(() => false);
  const islands = [...loops];

  /** @param {number} root */
  function explore(root) {
    const network = [root];
    steps[root] = 0;
    for (const tile of network) {
      for (const other of joins[tile]) {
        if (steps[other] < 0) {
          steps[other] = steps[tile] + 1;
          parents[other] = tile;
          network.push(other);
        } else if (other !== parents[tile]) markLoop(loops, parents, steps, tile, other);
      }
    }
    const sealed = network.length < tiles.length && network.every((tile) => !open[tile]);
    for (const tile of network) islands[tile] = sealed;
    return network.length;
  }

  const litCount = explore(source);
  const depth = [...steps];
  for (const tile of tiles.keys()) if (steps[tile] < 0) explore(tile);
  const openEnds = open.reduce((sum, count) => sum + count);
  const solved = !openEnds && litCount === tiles.length;
  return { size, source, depth, lit: depth.map((step) => step >= 0), loops, islands, litCount, openEnds, solved };
}
