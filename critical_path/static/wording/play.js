/** The words of the game's page: its screens, the board, hints, how to play and the result. */

/**
 * "1 day", "2 days".
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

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
  paused: 'Paused',
  pausedWhy: 'Take your time. The board will wait.',
  locked: "You already mapped today's path",
  levelSelect: 'Level Select',
  today: "Go to today's board",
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
  ends: (/** @type {string[]} */ ends) => `ends ${ends.join(', ').replace(/, (\w+)$/, ' and $1')}`,
  states: { source: 'source', lit: 'lit', dim: 'dim', pinned: 'pinned', loop: 'in a loop', island: 'sealed off' },
  hinted: 'hinted',
  reason: 'reason for the hint',
  sides: { wall: 'wall', joined: 'joined', open: 'open end', offered: 'a pipe points here', blank: 'no pipe' },
  turned: (/** @type {string} */ label, /** @type {number} */ lit, /** @type {number} */ total) =>
    `Tile ${label} turned. ${lit} of ${total} tiles connected.`,
  pinned: (/** @type {string} */ place, /** @type {boolean} */ on) => `Tile ${place} ${on ? 'pinned' : 'unpinned'}.`,
};

export const HINTS = {
  edges: 'Only this turn fits the walls and the settled tiles around it.',
  dead_ends: 'Two dead ends cannot join, as they would cut each other off, so only this turn is left.',
  loop: 'Any other turn that fits would close a loop.',
  island: 'Any other turn that fits would seal some tiles off from the rest.',
  wrong_pin: 'This tile is pinned the wrong way, so unpin it and turn it as shown.',
  where: (/** @type {string} */ place, /** @type {string} */ ends) => `Hint: ${place} needs ${ends}.`,
  because: (/** @type {string[]} */ places) => `It follows from ${places.join('; ')}.`,
};

export const TUTORIAL = {
  title: 'How to play',
  board: 'Example board',
  goal: 'Join every pipe to the glowing source, and leave no end open.',
  steps: ['Try it: tap the outlined tile to turn it.', 'The light follows the pipes. Keep going.'],
  solved: "Every tile is lit. That's the whole game!",
  done: 'Got it',
  more: 'Controls and shortcuts',
  columns: ['Action', 'Touch or mouse', 'Keys', 'Gamepad'],
  controls: [
    ['Move', '', 'Arrows, Tab', 'D-pad'],
    ['Turn', 'Tap', 'Enter, Space', 'A'],
    ['Turn back', 'Right-click, Reverse', 'Shift+Enter', 'B'],
    ['Pin', 'Hold, middle-click', 'P', 'X'],
    ['Undo', '', 'U, Ctrl+Z', 'LB'],
    ['Redo', '', 'Y, Ctrl+Y', 'RB'],
    ['Hint', '', 'H', 'Y'],
    ['Reset', '', 'R', ''],
    ['Pause', '', 'K', 'Menu'],
    ['Describe sides', '', 'D', ''],
    ['Help', '', '?', ''],
  ],
  stars: 'A star each for solving, for using no hint, and for no rework: never coming back to a tile you have turned.',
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
  earned: (/** @type {number} */ total) => `You earned ${total} Stim XP`,
  breakdown: (/** @type {number} */ base, /** @type {number} */ bonus) => `(${base} base + ${bonus} speed bonus).`,
  unlocked: (/** @type {string} */ theme) => `${theme} theme unlocked`,
  ranked: (/** @type {number} */ percentile) => `Faster than ${percentile}% of players today.`,
  quicker: (/** @type {string} */ by, /** @type {string} */ usual) => `${by} quicker than your usual ${usual}.`,
  slower: (/** @type {string} */ by, /** @type {string} */ usual) => `${by} slower than your usual ${usual}.`,
  usual: (/** @type {string} */ usual) => `Right on your usual ${usual}.`,
  first: 'One of the first today.',
  noComparison: "Couldn't load today's comparison.",
};
