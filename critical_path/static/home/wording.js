/** The words of the home page, the stats, sharing and practice, one object a screen. */

/** @param {number} count @returns {string} */
const inDays = (count) => (count === 1 ? 'day' : 'days');

/** @param {number} size */
const sizeOf = (size) => `${size}×${size}`;

export const HOME = {
  states: {
    ready: { title: "Map today's path", lead: 'One board. About two minutes.', action: 'Play' },
    playing: { title: 'Your board is waiting', lead: 'It is just as you left it.', action: 'Continue' },
    done: { title: "You already mapped today's path", lead: '', action: 'See result' },
  },
  yesterday: "Yesterday's board can still be finished.",
  stale: "You're offline, or the server is. This is your progress as this device knows it.",
  menu: 'More',
  links: {
    stats: ['Stats', 'Streaks and times'],
    practice: ['Practice', 'No clock, no limit'],
    settings: ['Settings', 'Reminder, account'],
  },
  problems: {
    offline: ["You're offline", 'This page needs the network. It will open when you are back online.'],
    store_down: ['Just a moment', "The server can't answer right now. Nothing is lost."],
    unexpected: ['Something went wrong', 'Nothing is lost.'],
  },
};

export const STATS = {
  title: 'Stats',
  ofPractice: ' of practice',
  practiceLead: 'These count your first try at each puzzle.',
  kinds: { label: 'Which stats', daily: 'Daily', practice: 'Practice' },
  streak: { name: 'Stim Streak', best: 'Best Stim Streak', meaning: 'Days solved in a row', unit: inDays },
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
  plot: (/** @type {number} */ count, /** @type {string} */ quickest, /** @type {string} */ slowest, /** @type {string} */ latest) =>
    count === 1
      ? `Your one time so far: ${latest}.`
      : `Your last ${count} times run from ${quickest} to ${slowest}. The latest is ${latest}.`,
  latest: (/** @type {string} */ time) => `Latest: ${time}`,
  size: sizeOf,
  table: 'Show as a table',
  columns: ['Day', 'Board', 'Time', 'Stars'],
};

export const SHARE = {
  share: 'Share',
  ranked: (/** @type {number} */ percentile) => `Faster than ${percentile}% of players today`,
  first: 'One of the first today',
  message: (/** @type {import('../share/card.js').Card} */ { name, date, time, rank }) =>
    `${name}, ${date}: mapped in ${time}.${rank ? ` ${rank}.` : ''}`,
  copied: 'Link copied!',
  copyByHand: 'Copy this to share it.',
  text: 'Text to share',
  save: 'Save picture',
};

export const PRACTICE = {
  lead: 'No clock. Stars keep your best try.',
  progress: (/** @type {number} */ solved, /** @type {number} */ total) => `${solved} of ${total} solved`,
  allPerfect: 'All Perfect',
  size: sizeOf,
  unsolved: 'Not solved yet',
  started: 'In progress',
  tooWide: 'Wider than this screen',
  notYetPerfect: (/** @type {string} */ title) => `First not yet Perfect: ${title}`,
  replay: 'Replay',
  next: 'Next Puzzle',
  rate: 'How hard was it?',
  rating: (/** @type {number} */ rating) => `${rating} of 5${{ 1: ', easy', 5: ', hard' }[rating] ?? ''}`,
  scale: ['Easy', 'Hard'],
  rated: 'Thank you.',
  notRated: "Couldn't save that. Try again.",
};
