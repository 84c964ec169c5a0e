// The board that every peer plays, and its one rule.

const SIZE = 7,
  SOURCE = 24;
export const DEALT = [...'14c4aa3c6b14ab13e6e57b7b78675c9e4a5d9aa6c12122358'].map((digit) => parseInt(digit, 16));
// For each tile and side: [this tile's end, the neighbour or -1 for a wall, the end that must face it].
const SIDES = DEALT.map((_, i) => [
  [1, i % SIZE < SIZE - 1 ? i + 1 : -1, 4],
  [2, i >= SIZE ? i - SIZE : -1, 8],
  [4, i % SIZE > 0 ? i - 1 : -1, 1],
  [8, i < SIZE * (SIZE - 1) ? i + SIZE : -1, 2],
]);
const BIT = DEALT.map((_, i) => 2 ** i);

// Applies a turn and gives [seq, lit, open ends]. `lit` is a number: Socket.IO sends bytes as a second frame.
export function turn(tiles, [seq, , tile, quarters]) {
  tiles[tile] = ((tiles[tile] >> quarters) | (tiles[tile] << (4 - quarters))) & 15;
  const joined = (i, side) => tiles[i] & side[0] && side[1] >= 0 && tiles[side[1]] & side[2];
  const reached = new Set([SOURCE]);
  let lit = 0,
    openEnds = 0;
  for (const i of reached) {
    lit += BIT[i];
    for (const side of SIDES[i]) if (joined(i, side)) reached.add(side[1]);
  }
  for (let i = 0; i < tiles.length; i++) {
    for (const side of SIDES[i]) if (tiles[i] & side[0] && !joined(i, side)) openEnds++;
  }
  return [seq, lit, openEnds];
}
