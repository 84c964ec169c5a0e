/** The merge of the first release, in which the player kept the board in front of them. The simulation must catch it. */

export { sharedLength } from './merge-under-test.js';

export function merge(mine, _fork, merged) {
  const ms = Math.max(mine.ms, merged.ms);
  for (const [tile, mask] of mine.tiles.entries()) {
    if (merged.tiles[tile] === mask) continue;
    if (merged.pins[tile]) merged.add(ms, ['pin', tile, false]);
    merged.add(ms, ['turn', tile, merged.turnTo(tile, mask).quarters]);
  }
  for (const [tile, on] of mine.pins.entries()) if (merged.pins[tile] !== on) merged.add(ms, ['pin', tile, on]);
  return merged;
}
