/** Plays a log back on a board. */

import { looseBoard } from '../board/board.js';
import { turned } from '../engine/network.js';
import { beatsOf, tilesOf } from './story.js';

/** @import { Board } from '../board/board.js' */
/** @import { Review } from './story.js' */

const REPLAY_MS = 8000;
const LONGEST_FRAME_MS = 250; // A hidden tab gets no frames, and picks up where it was.

/**
 * @param {Board} board @param {Review} review
 * @param {(ms: number) => void} onTime Given the play clock, in every frame.
 * @param {() => void} onEnd
 * @returns {() => void} Stops it.
 */
export function replay(board, { dealt, events }, onTime, onEnd) {
  const beats = beatsOf(events);
  let tiles = tilesOf(dealt);
  let pins = tiles.map(() => false);
  let [done, played, lastFrame] = [0, 0, performance.now()];
  // Loops and islands are warnings for play, and a look back has no use for them.
  const unmarked = { loops: [...pins], islands: [...pins] };
  const draw = () => board.draw({ ...looseBoard([...tiles]), ...unmarked, pins });

  /** @param {Review['events'][number]} event */
  function apply(event) {
    if (event[0] === 'turn') {
      tiles[event[3]] = turned(tiles[event[3]], event[4]);
      board.spin(event[3], event[4]);
    } else if (event[0] === 'pin') pins[event[3]] = event[4];
    else if (event[0] === 'reset') [tiles, pins] = [tilesOf(dealt), pins.map(() => false)];
  }

  /** @param {number} share The play clock runs evenly from one event to the next. */
  function clockAt(share) {
    const [fromBeat, fromMs] = [beats[done - 1] ?? 0, events[done - 1]?.[2] ?? 0];
    return fromMs + ((events[done][2] - fromMs) * (share - fromBeat)) / (beats[done] - fromBeat);
  }

  /** @param {number} now */
  function step(now) {
    played += Math.min(Math.max(0, now - lastFrame), LONGEST_FRAME_MS);
    lastFrame = now;
    const before = done;
    while (beats[done] <= played / REPLAY_MS) apply(events[done++]);
    if (done > before) draw();
    if (done === events.length) return onEnd();
    onTime(clockAt(played / REPLAY_MS));
    frame = requestAnimationFrame(step);
  }

  draw();
  onTime(0);
  let frame = requestAnimationFrame(step);
  return () => cancelAnimationFrame(frame);
}
