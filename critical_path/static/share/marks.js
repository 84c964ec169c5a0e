/** The five marks of a shared solve. There are always five, so they say nothing about the board. */

import { tally } from '../engine/score.js';

const MARKS = 5;

/**
 * Each mark stands for a fifth of the solve's steps: a bulb if it had a hint, yellow if it had rework, and else green.
 * @param {import('../device/types.js').PlayEvent[]} events
 */
export function marksOf(events) {
  const { steps } = tally(events);
  const marks = Array(MARKS).fill('🟩');
  let hasVisited = false;
  for (const [place, step] of steps.entries()) {
    const fifth = Math.floor((place * MARKS) / steps.length);
    if (step === 'hint') {
      marks[fifth] = '💡';
      continue;
    }
    const isRework = step === 'reset' ? hasVisited : step.rework;
    if (isRework && marks[fifth] !== '💡') marks[fifth] = '🟨';
    hasVisited = step !== 'reset';
  }
  return marks.join('');
}
