/** The rules again, written plainly, so that neither the model server nor the oracle relies on the code under test. */

export const DAY_MS = 86400000;
export const dayOf = (wall) => new Date(wall).toISOString().slice(0, 10);

export function turn(mask, quarters) {
  return quarters ? turn(((mask >> 1) | (mask << 3)) & 15, quarters - 1) : mask;
}

export const quartersTo = (mask, goal) => [0, 1, 2, 3].find((quarters) => turn(mask, quarters) === goal);

export function isSolved(tiles) {
  const size = Math.sqrt(tiles.length);
  const reached = [0];
  for (const tile of reached) {
    const column = tile % size;
    const ends = { 1: column < size - 1 && tile + 1, 2: tile - size, 4: column > 0 && tile - 1, 8: tile + size };
    for (const side of [1, 2, 4, 8].filter((end) => tiles[tile] & end)) {
      if (!(tiles[ends[side]] & turn(side, 2))) return false;
      if (!reached.includes(ends[side])) reached.push(ends[side]);
    }
  }
  return reached.length === tiles.length;
}

export class Log {
  events = [];

  constructor(dealt) {
    Object.assign(this, { dealt, tiles: [...dealt], pins: dealt.map(() => false) });
  }

  get ms() {
    return this.events.at(-1)?.[2] ?? 0;
  }

  /** Gives the refusal's code, if the event is refused. */
  apply(event) {
    const [kind, seq, ms, tile, value] = event;
    if (seq <= this.events.length || isSolved(this.tiles)) return null;
    if (seq > this.events.length + 1) return 'out_of_order';
    if (ms < this.ms || (kind === 'turn' && this.pins[tile] !== false)) return 'bad_event';
    if (kind === 'turn') this.tiles[tile] = turn(this.tiles[tile], value);
    if (kind === 'pin') this.pins[tile] = value;
    if (kind === 'reset') Object.assign(this, new Log(this.dealt), { events: this.events });
    this.events.push(event);
    return null;
  }
}

/** What a list of `[kind, tile, quarters]` comes to. */
export function score(moves) {
  const steps = [];
  let [turns, hints, hinted] = [0, 0, false];
  for (const [kind, tile, quarters] of moves.filter(([kind]) => kind !== 'pin')) {
    if (kind === 'hint' && hinted) continue;
    hinted = kind === 'hint';
    hints += hinted;
    turns += kind === 'turn';
    const sum = quarters + (kind === 'turn' && steps.at(-1)?.tile === tile ? steps.pop().quarters : 0);
    if (kind !== 'turn') steps.push({ kind });
    else if (sum % 4) steps.push({ kind, tile, quarters: sum });
  }
  const isRework = ({ kind, tile }, i) => {
    const before = steps.slice(0, i);
    const last = (...kinds) => before.findLast((step) => kinds.includes(step.kind))?.kind;
    if (kind === 'reset') return last('turn', 'reset') === 'turn';
    return kind === 'turn' && before.some((step) => step.tile === tile) && last('turn', 'hint') !== 'hint';
  };
  return { moves: turns, hints, reworks: steps.filter(isRework).length };
}

export const beginsWith = (log, start) => start.every((event, i) => `${event}` === `${log[i]}`);
