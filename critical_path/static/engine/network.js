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

/** Whether some end is open. @param {number} size @param {number[]} tiles */
export const leaks = (size, tiles) =>
  tiles.some((mask, tile) => joined(size, tiles, tile).length < SIDES.filter((side) => mask & side).length);

/**
 * The loop that a join closes, in order: both tiles walk back towards the root until they meet.
 * @param {number[]} parents @param {number[]} steps @param {number} a @param {number} b
 * @returns {number[]}
 */
function loopThrough(parents, steps, a, b) {
  if (a === b) return [a];
  if (steps[a] < steps[b]) return [...loopThrough(parents, steps, a, parents[b]), b];
  return [a, ...loopThrough(parents, steps, parents[a], b)];
}

/**
 * @param {number} size @param {number[]} tiles
 * @param {number[]} [dealt] What was already joined in the deal is not the player's doing, and is not marked.
 * @returns {Omit<import('../device/types.js').BoardView, 'tiles' | 'pins'>} A group's number is its first tile.
 */
export function survey(size, tiles, dealt = []) {
  const source = (size >> 1) * (size + 1);
  const joins = tiles.map((_, tile) => joined(size, tiles, tile));
  const open = tiles.map((mask, tile) => SIDES.filter((side) => mask & side).length - joins[tile].length);
  const steps = tiles.map(() => -1);
  const [parents, groups] = [[...steps], [...steps]];
  const loops = tiles.map(() => false);
  const islands = [...loops];
  /** @param {number} tile @param {number} other */
  const isNewJoin = (tile, other) => !joined(size, dealt, tile).includes(other);

  /** @param {number[]} loop */
  function markLoop(loop) {
    if (loop.some((tile, i) => isNewJoin(tile, loop[(i + 1) % loop.length])))
      for (const tile of loop) loops[tile] = true;
  }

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
        } else if (other !== parents[tile]) markLoop(loopThrough(parents, steps, tile, other));
      }
    }
    const made = network.some((tile) => tiles[tile] !== dealt[tile] && joins[tile].some((to) => isNewJoin(tile, to)));
    const sealed = network.length < tiles.length && network.every((tile) => !open[tile]);
    for (const tile of made ? network : []) {
      islands[tile] = sealed;
      if (root !== source) groups[tile] = root;
    }
    return network.length;
  }

  const litCount = explore(source);
  const depth = [...steps];
  for (const tile of tiles.keys()) if (steps[tile] < 0) explore(tile);
  const openEnds = open.reduce((sum, count) => sum + count);
  const solved = !openEnds && litCount === tiles.length;
  const lit = depth.map((step) => step >= 0);
  return { size, source, depth, lit, loops, islands, groups, litCount, openEnds, solved };
}

/**
 * Numbers the groups so that each keeps the number that it had. The part with the most tiles has first claim.
 * @param {number[]} groups @param {number[]} before
 */
export function renumbered(groups, before) {
  const pairs = groups.map((group, tile) => [group, before[tile] ?? -1]).filter((pair) => !pair.includes(-1));
  const shared = (/** @type {number[]} */ [group, old]) => pairs.filter(([a, b]) => a === group && b === old).length;
  const numbers = new Map([[-1, -1]]);
  const isFree = (/** @type {number} */ number) => ![...numbers.values()].includes(number);
  for (const [group, old] of [...pairs].sort((a, b) => shared(b) - shared(a))) {
    if (!numbers.has(group) && isFree(old)) numbers.set(group, old);
  }
  for (const group of groups) if (!numbers.has(group)) numbers.set(group, [...groups.keys()].find(isFree) ?? 0);
  return groups.map((group) => numbers.get(group) ?? -1);
}
