/** The words of the stats screens. */

import { COMMON } from './common.js';

const figure = (/** @type {number} */ count) => count.toLocaleString('en-US');

export const STATS = {
  title: 'Stats',
  practiceTitle: 'Stats of practice',
  practiceLead: 'These count your first try at each puzzle.',
  kinds: { label: 'Which stats', daily: 'Daily', practice: 'Practice' },
  streak: {
    name: 'Stim Streak',
    best: 'Best Stim Streak',
    meaning: 'Days solved in a row',
    first: 'Any solve lights the first lamp.',
    count: (/** @type {number} */ count) => (count === 1 ? '1 day' : `${figure(count)} days`),
  },
  perfectStreak: {
    name: 'Perfect streak',
    best: 'Best Perfect streak',
    meaning: 'Three-star solves in a row',
    first: 'Solve with no hint or rework.',
    count: (/** @type {number} */ count) => (count === 1 ? '1 solve' : `${figure(count)} solves`),
  },
  best: (/** @type {number} */ count) => `Best: ${figure(count)}`,
  figure,
  outOf: (/** @type {number} */ part, /** @type {number} */ whole) => `${figure(part)} / ${figure(whole)}`,
  days: { '5x5': 'Monday and Tuesday', '6x6': 'Wednesday to Friday', '7x7': 'The weekend' },
  all: { daily: 'All boards', practice: 'All tracks' },
  solved: 'Solved',
  perfect: 'Perfect',
  average: 'Average time',
  reworks: 'Reworks',
  hints: 'Hints',
  ahead: 'Still to come',
  empty: {
    daily: {
      title: 'It starts with one board',
      text: 'Your times and stars will gather here.',
      action: "Play today's board",
    },
    practice: {
      title: 'It starts with one puzzle',
      text: 'Your first try at each puzzle will count here.',
      action: 'Choose a puzzle',
    },
  },
  recent: 'Recent times',
  plot: (
    /** @type {number} */ count,
    /** @type {string} */ quickest,
    /** @type {string} */ slowest,
    /** @type {string} */ latest,
  ) => `Your last ${count} times run from ${quickest} to ${slowest}. The latest is ${latest}.`,
  timeOn: (/** @type {string} */ day, /** @type {string} */ time) => `${day}: ${time}`,
  latest: (/** @type {string} */ time) => `Latest: ${time}`,
  size: COMMON.size,
  table: 'Show as a table',
  columns: ['Day', 'Board', 'Time', 'Stars'],
};
