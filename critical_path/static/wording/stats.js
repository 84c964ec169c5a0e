/** The words of the stats screens. */

import { COMMON } from './common.js';

export const STATS = {
  title: 'Stats',
  ofPractice: ' of practice',
  practiceLead: 'These count your first try at each puzzle.',
  kinds: { label: 'Which stats', daily: 'Daily', practice: 'Practice' },
  streak: {
    name: 'Stim Streak',
    best: 'Best Stim Streak',
    meaning: 'Days solved in a row',
    unit: (/** @type {number} */ count) => (count === 1 ? 'day' : 'days'),
  },
  perfectStreak: {
    name: 'Perfect streak',
    best: 'Best Perfect streak',
    meaning: 'Three-star solves in a row',
    unit: (/** @type {number} */ count) => (count === 1 ? 'solve' : 'solves'),
  },
  best: (/** @type {string} */ count) => `Best: ${count}`,
  all: { daily: 'All boards', practice: 'All tracks' },
  solved: 'Solved',
  perfect: 'Perfect',
  average: 'Average time',
  reworks: 'Reworks',
  hints: 'Hints',
  nothingSolved: 'Your first solve will show here.',
  recent: 'Recent times',
  plot: (
    /** @type {number} */ count,
    /** @type {string} */ quickest,
    /** @type {string} */ slowest,
    /** @type {string} */ latest,
  ) =>
    count === 1
      ? `Your one time so far: ${latest}.`
      : `Your last ${count} times run from ${quickest} to ${slowest}. The latest is ${latest}.`,
  latest: (/** @type {string} */ time) => `Latest: ${time}`,
  size: COMMON.size,
  table: 'Show as a table',
  columns: ['Day', 'Board', 'Time', 'Stars'],
};
