/** Merges a log that has forked from the server's: that one stands, and gains what the player did here since. */

import { Attempt, MAX_MS } from './attempt.js';
import { CARRIED, mark, readMarks } from './marks.js';
import { tally, visitsIn } from './score.js';

/** @import { PlayEvent } from './attempt.js' */

const LONGEST_THOUGHT_MS = 30000;

/** How many events two logs begin with in common. @param {PlayEvent[]} mine @param {PlayEvent[]} theirs */
export function sharedLength(mine, theirs) {
  const fork = mine.findIndex((event, i) => event.some((value, field) => value !== theirs[i]?.[field]));
  return fork < 0 ? mine.length : fork;
}

/** @param {PlayEvent[]} events */
const countsOf = (events) => tally(readMarks(events).played).counts;

/**
 * The tiles that these events turn or pin. A slip that is taken back does not count.
 * @param {PlayEvent[]} events
 */
function touchedBy(events) {
  const touched = new Set(visitsIn(events).map(({ tile }) => tile));
  const pins = events.filter((event) => event[0] === 'pin').map((event) => event[3]);
  const reset = events.some(([kind]) => kind === 'reset');
  for (const tile of pins) if (reset || pins.filter((other) => other === tile).length % 2) touched.add(tile);
  return touched;
}

/**
 * The time to charge before each move that was made on a stale board. The board sat there while the player was at
 * their other device, so the wait for the first move is free. So is a very long wait, and the longest one if the other
 * device's play fits into it.
 * @param {PlayEvent[]} events @param {number} elsewhereMs
 */
function thinkingTimes(events, elsewhereMs) {
  const waits = events.map(([, , ms], i) => (i ? ms - events[i - 1][2] : 0));
  const longest = Math.max(...waits);
  if (longest >= elsewhereMs) waits[waits.indexOf(longest)] = 0;
  return waits.map((wait) => (wait > LONGEST_THOUGHT_MS ? 0 : wait));
}

/**
 * @param {Attempt} mine
 * @param {number} fork How many events the two logs share.
 * @param {Attempt} merged The server's attempt, which is added to.
 */
export function merge(mine, fork, merged) {
  const here = new Attempt(mine.size, mine.dealt, mine.events.slice(0, fork));
  const { played, carried } = readMarks(mine.events);
  const since = played.filter(([, seq]) => seq > fork);
  const touched = touchedBy(since);
  const unchanged = here.tiles.map(
    (mask, tile) => mask === merged.tiles[tile] && here.pins[tile] === merged.pins[tile],
  );
  /** The tiles that end as they are on this device. */
  const ours = [...mine.tiles.keys()].filter((tile) => touched.has(tile) || unchanged[tile]);
  const turns = new Set(visitsIn(since).flatMap((visit) => visit.turns));
  const waits = thinkingTimes(since, merged.ms - here.ms);
  let ms = merged.ms;
  /** The event that is being brought over was rework here, so it may cost one there. */
  let mayCost = false;

  /** @param {number} tile @param {boolean} [maySolve] The solution would end the attempt, with moves still to come. */
  function bringOver(tile, maySolve) {
    if (merged.tiles[tile] !== here.tiles[tile]) {
      const { quarters, solves } = merged.turnTo(tile, here.tiles[tile]);
      if (solves && !maySolve) return;
      if (merged.pins[tile]) merged.add(ms, ['pin', tile, false]);
      const { reworks } = countsOf([...merged.events, ['turn', 0, ms, tile, quarters]]);
      if (reworks > countsOf(merged.events).reworks) {
        if (!mayCost) merged.add(ms, mark(merged, CARRIED));
        mayCost = false;
      }
      merged.add(ms, ['turn', tile, quarters]);
    }
    if (merged.pins[tile] !== here.pins[tile]) merged.add(ms, ['pin', tile, here.pins[tile]]);
  }

  for (const event of mine.events.slice(fork)) {
    const before = countsOf(here.events);
    here.apply(event);
    if (!since.includes(event)) continue;
    const after = countsOf(here.events);
    mayCost = after.reworks > before.reworks && !carried.has(event);
    ms = Math.min(MAX_MS, ms + waits[since.indexOf(event)]);
    if (event[0] === 'reset') for (const tile of ours) bringOver(tile);
    else if (event[0] === 'hint') {
      // Only a server that has lost a log lacks a hint that it gave. Another device may have brought it back already.
      if (after.hints > countsOf(merged.events).hints) merged.add(ms, ['hint']);
    } else if (event[0] === 'pin' || (event[0] === 'turn' && turns.has(event))) {
      if (ours.includes(event[3])) bringOver(event[3]);
    }
  }
  mayCost = false;
  for (const maySolve of [false, true]) for (const tile of ours) bringOver(tile, maySolve);
  return merged;
}
