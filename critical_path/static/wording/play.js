/** The words of the game's page: its screens, the board and the result. */

/**
 * "1 day", "2 days".
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string[]} words "up, right and down". */
const listed = (words) => words.join(', ').replace(/, (\w+)$/, ' and $1');

export const SCREENS = {
  practice: 'Practice',
  ready: "Map today's path",
  readyPractice: 'Ready when you are',
  goal: 'Turn the pipes until the light reaches every tile.',
  resumable: 'Your board is just as you left it.',
  start: 'Start',
  resume: 'Resume',
  yesterday: "Finish yesterday's board",
  calm: 'Calm mode: hide the clock',
  sound: 'Sound: lamps play notes',
  help: 'How to play',
  paused: 'Paused',
  pausedWhy: 'Take your time. The board will wait.',
  locked: "You already mapped today's path",
  solvedBoard: 'Your solved board',
  levelSelect: 'Level Select',
  today: "Go to today's board",
};

/** @type {Record<string, {name: string, line: string} | undefined>} */
export const CHARACTERS = {
  avenues: { name: 'Avenues', line: 'Long straight runs. The walls show the way.' },
  lanterns: { name: 'Lanterns', line: 'Crowded with lamps, and no two can join.' },
  river: { name: 'River', line: 'One long stream, winding far from its source.' },
  courtyard: { name: 'Courtyard', line: 'Pipe all round the walls, and every lamp inside.' },
  lace: { name: 'Lace', line: 'Not one straight pipe. Mind the loops.' },
  harbour: { name: 'Harbour', line: 'Every lamp on the shore, and loops to dodge within.' },
  islands: { name: 'Islands', line: 'Lamps in clusters. Leave none cut off.' },
};

export const PLAY = {
  board: 'Board',
  controls: 'Controls',
  clock: 'Time',
  progress: (/** @type {number} */ lit, /** @type {number} */ total) => `${lit} of ${total} lit`,
  pause: 'Pause',
  undo: 'Undo',
  redo: 'Redo',
  reverse: 'Reverse',
  reverseWhy: 'Taps turn anticlockwise',
  pin: 'Pin',
  pinWhy: 'Taps pin or unpin a tile',
  pinning: 'Taps now pin or unpin. Press Pin again to turn tiles.',
  method: 'Start at the walls, and work inward.',
  reset: 'Reset',
  skip: 'Skip',
  hint: 'Hint',
  hintCosts: {
    first: '15 s and a star',
    next: '15 s',
    practice: 'Costs a star',
    free: 'Again: free',
    offline: 'Needs network',
  },
  hintPending: 'Finding a hint…',
  /** `why` is whole sentences, or empty. */
  hintSays: (/** @type {string} */ place, /** @type {string[]} */ directions, /** @type {string} */ why) =>
    `Hint: ${place} needs ends ${listed(directions)}. ${why}`,
  hintPlain: 'Turn the outlined tile until its ends meet the arrows.',
  confirmReset: {
    title: 'Reset the board?',
    text: 'Every tile turns back, and pins are cleared.',
    action: 'Reset board',
  },
  wasReset: 'Board reset.',
  refusals: {
    pinned: 'That tile is pinned. Unpin it to turn it.',
    not_playing: 'The board is not in play.',
    nothing: 'Nothing to change.',
    needs_network: 'Hints need the network. You can play on without it.',
  },
  split: 'No leaks, but the board is split: the striped tiles are cut off from the rest.',
  island: 'The striped tiles are sealed off from the rest.',
  loop: 'The dotted pipes close a loop, so one of them is turned wrong.',
  pans: 'This board is wider than the screen. Slide it sideways to see the rest.',
};

export const TILE = {
  shapes: { end: 'dead end', straight: 'straight', corner: 'corner', tee: 'T-junction', cross: 'cross' },
  directions: ['up', 'right', 'down', 'left'],
  place: (/** @type {number} */ row, /** @type {number} */ column) => `row ${row}, column ${column}`,
  ends: (/** @type {string[]} */ ends) => `ends ${listed(ends)}`,
  /** A tile's place, shape, ends and states, each a phrase that stands alone. */
  label: (/** @type {string[]} */ facts) => facts.join(', '),
  states: { source: 'source', lit: 'lit', dim: 'dim', pinned: 'pinned', loop: 'in a loop', island: 'sealed off' },
  hinted: 'hinted',
  reason: 'reason for the hint',
  sides: { wall: 'wall', joined: 'joined', open: 'open end', offered: 'a pipe points here', blank: 'no pipe' },
  around: (/** @type {string[]} */ [up, right, down, left]) =>
    `up: ${up}. right: ${right}. down: ${down}. left: ${left}.`,
  turned: (/** @type {string} */ label, /** @type {number} */ lit, /** @type {number} */ total) =>
    `Tile ${label} turned. ${lit} of ${total} tiles connected.`,
  pinned: (/** @type {string} */ place, /** @type {boolean} */ on) =>
    on ? `Tile ${place} pinned.` : `Tile ${place} unpinned.`,
};

export const RESULT = {
  title: 'Path mapped',
  perfect: 'Perfect',
  announce: (/** @type {number} */ seconds) => {
    const minutes = seconds < 60 ? '' : `${counted(Math.floor(seconds / 60), 'minute')} `;
    return `Puzzle complete. You finished in ${minutes}${counted(seconds % 60, 'second')}.`;
  },
  announcePractice: 'Puzzle complete.',
  stars: (/** @type {number} */ stars) => `${stars} of 3 stars`,
  solved: 'Solved',
  hints: (/** @type {number} */ count) => (count ? counted(count, 'hint') : 'No hint'),
  reworks: (/** @type {number} */ count) => (count ? counted(count, 'rework') : 'No rework'),
  restored: 'This day was restored for you.',
  review: 'Your critical path',
  earned: (/** @type {{total: number, base: number, bonus: number}} */ { total, base, bonus }) =>
    `You earned ${total} Stim XP (${base} base + ${bonus} speed bonus).`,
  unlocked: (/** @type {string} */ theme) => `${theme} theme unlocked`,
  ranked: (/** @type {number} */ percentile) => `Faster than ${percentile}% of players today.`,
  quicker: (/** @type {string} */ by, /** @type {string} */ usual) => `${by} quicker than your usual ${usual}.`,
  slower: (/** @type {string} */ by, /** @type {string} */ usual) => `${by} slower than your usual ${usual}.`,
  usual: (/** @type {string} */ usual) => `Right on your usual ${usual}.`,
  first: 'One of the first today.',
  noComparison: "Couldn't load today's comparison.",
  /** For yesterday's board, finished after midnight. */
  thatDay: {
    ranked: (/** @type {number} */ percentile) => `Faster than ${percentile}% of that day's players.`,
    first: 'One of the first that day.',
    noComparison: "Couldn't load that day's comparison.",
  },
};
