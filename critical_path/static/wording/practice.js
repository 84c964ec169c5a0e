/** The words of Level Select, and of a practice puzzle's result. */

import { COMMON } from './common.js';

export const PRACTICE = {
  lead: 'No clock. Stars keep your best try.',
  progress: (/** @type {number} */ solved, /** @type {number} */ total) => `${solved} of ${total} solved`,
  puzzles: (/** @type {number} */ count) => (count === 1 ? '1 puzzle' : `${count} puzzles`),
  upNext: 'Up next',
  allPerfect: 'All Perfect',
  size: COMMON.size,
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
