/** Plays a log back: which board and which time belong to each moment of the replay. */

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

import { looseBoard, tilesOf } from '../board/loose-board.js';
import { turned } from '../engine/network.js';
import { beatsOf } from './story.js';

/** @import { Change } from '../device/types.js' */
/** @import { Review } from './story.js' */

const REPLAY_MS = 8000;
const LONGEST_FRAME_MS = 250; // A hidden tab gets no frames, and picks up where it was.

/** The board after the first `count` events, and the turn that ends them. @param {Review} review @param {number} count */
function boardAfter({ dealt, events }, count) {
  const none = tilesOf(dealt).map(() => false);
  let [tiles, pins] = [tilesOf(dealt), [...none]];
  for (const event of events.slice(0, count)) {
    if (event[0] === 'turn') tiles[event[3]] = turned(tiles[event[3]], event[4]);
    else if (event[0] === 'pin') pins[event[3]] = event[4];
    else if (event[0] === 'reset') [tiles, pins] = [tilesOf(dealt), [...none]];
  }
  const last = events[count - 1];
  /** @type {Change | undefined} */
  const change = last?.[0] === 'turn' ? { kind: 'turn', tile: last[3], quarters: last[4] } : undefined;
  // Loops and islands are warnings for play, and a look back has no use for them.
  return { view: { ...looseBoard(tiles), loops: none, islands: none, pins }, change };
}

/**
 * Runs the replay from its start each time that `isRunning` becomes true.
 * @param {Review} review @param {boolean} isRunning @param {() => void} onEnd
 * @returns The board, the turn that made it, and the play clock.
 */
export function useReplay(review, isRunning, onEnd) {
  const { events } = review;
  const beats = useMemo(() => beatsOf(events), [events]);
  const [share, setShare] = useState(0);
  useLayoutEffect(() => {
    if (!isRunning) return setShare(0);
    let [played, lastFrame] = [0, performance.now()];
    let frame = requestAnimationFrame(function step(now) {
      played += Math.min(Math.max(0, now - lastFrame), LONGEST_FRAME_MS);
      lastFrame = now;
      if (played >= REPLAY_MS) return onEnd();
      setShare(played / REPLAY_MS);
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [isRunning]);

  const done = beats.filter((beat) => beat <= share).length;
  // The play clock runs evenly from one event to the next.
  const [fromBeat, fromMs] = [beats[done - 1] ?? 0, events[done - 1]?.[2] ?? 0];
  const ms = fromMs + ((events[done][2] - fromMs) * (share - fromBeat)) / (beats[done] - fromBeat);
  return { ...useMemo(() => boardAfter(review, done), [review, done]), ms };
}
