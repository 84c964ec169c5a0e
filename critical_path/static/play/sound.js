/** Synthesises the lamps' notes. A lamp's place gives its pitch, so each board has a tune of its own. */

import { isLamp } from '../board/pipes.js';

/** @import { Arrival } from '../board/tiles.js' */
/** @import { BoardView } from '../device/types.js' */

/** Semitones of the major pentatonic scale, in which any notes sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const LOWEST_HZ = 261.63;
const OCTAVES = 2;
/** A soft bell: the note, and a brief overtone. */
const PARTIALS = [
  { ratio: 1, level: 0.11, seconds: 1.1 },
  { ratio: 4, level: 0.015, seconds: 0.2 },
];
/** Lamps that light together are strummed. */
const LEAST_GAP_MS = 45;

/** @type {{context: AudioContext, output: AudioNode} | undefined} */
let audio;

function openAudio() {
  const context = new AudioContext();
  // Many notes at once must not clip.
  const output = new DynamicsCompressorNode(context);
  output.connect(context.destination);
  return { context, output };
}

/** @param {number} degree Steps up the scale. @param {number} afterMs */
function playNote(degree, afterMs) {
  audio ??= openAudio();
  const { context, output } = audio;
  if (context.state !== 'running') context.resume().catch(() => {});
  const semitones = 12 * Math.floor(degree / SCALE.length) + SCALE[degree % SCALE.length];
  const begins = context.currentTime + afterMs / 1000;
  for (const { ratio, level, seconds } of PARTIALS) {
    const tone = new OscillatorNode(context, { frequency: ratio * LOWEST_HZ * 2 ** (semitones / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, begins);
    envelope.gain.linearRampToValueAtTime(level, begins + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0001, begins + seconds);
    tone.connect(envelope).connect(output);
    tone.start(begins);
    tone.stop(begins + seconds);
  }
}

/** @param {number} size @param {number} tile Higher on the board is higher, and so a little is further right. */
function degreeOf(size, tile) {
  const [height, across] = [size - 1 - Math.floor(tile / size), tile % size];
  return Math.round((SCALE.length * OCTAVES * (2 * height + across)) / (3 * (size - 1)));
}

/** @param {BoardView} board @param {Arrival[]} arrivals */
export function playLamps(board, arrivals) {
  const lamps = arrivals.filter(({ tile }) => isLamp(board, tile)).sort((a, b) => a.afterMs - b.afterMs);
  let last = 0;
  for (const { tile, afterMs } of lamps) {
    last = Math.max(afterMs, last + LEAST_GAP_MS);
    playNote(degreeOf(board.size, tile), last);
  }
}

export function playSample() {
  for (const [place, degree] of [3, 5, 7].entries()) playNote(degree, place * 110);
}
