/** Every word that players see or hear, one object a screen. */

/**
 * "1 day", "2 days".
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const COMMON = {
  back: 'Back',
  close: 'Close',
  cancel: 'Cancel',
  loading: 'Loading…',
  tryAgain: 'Try again',
  theme: 'Theme',
  unreachable: "Couldn't reach the server. Check your connection and try again.",
  notLoaded: "That didn't load",
  notLoadedWhy: 'Check your connection, then reload the page.',
  streak: (/** @type {number} */ days) => `${days}-day Stim Streak`,
  xp: (/** @type {number} */ total) => `${total.toLocaleString('en-US')} Stim XP`,
  nextBoard: (/** @type {string} */ time) => `Next board at ${time}`,
};

export const SIGN_IN = {
  titles: { login: 'Sign in to play', register: 'Create your account', recover: 'Choose a new password' },
  leads: {
    login: 'One board a day. About two minutes.',
    register: 'A name and a password. No email needed.',
    recover: 'Use the recovery code you saved.',
  },
  actions: { login: 'Sign in', register: 'Create account', recover: 'Set password' },
  links: { login: 'Sign in instead', register: 'Create an account', recover: 'Forgot password?' },
  name: 'Name',
  password: 'Password',
  newPassword: 'New password',
  passwordHelp: 'At least 8 characters.',
  code: 'Recovery code',
  codeTitle: 'Save your recovery code',
  codeWhy: 'It is the only way back in if you forget your password, and it is shown only once.',
  codeKept: 'Continue',
  copy: 'Copy code',
  copied: 'Copied.',
  copyByHand: 'Selected, for you to copy.',
  hostOnly: 'Open the game from the app or site that offers it, and you will be signed in.',
  handoffFailed: 'That sign-in link no longer works. Open the game again from your app.',
};

export const THEMES = {
  title: 'Theme',
  /** @type {Record<string, string>} */
  names: { default: 'Default', forest: 'Forest', midnight: 'Midnight', solar: 'Solar' },
  terms: (/** @type {number} */ streak, /** @type {boolean} */ unlocked) =>
    streak ? `${unlocked ? 'Earned with' : 'Needs'} a ${streak}-day streak` : 'Always yours',
  unavailable: 'Not available right now',
  notSaved: "Couldn't save that theme. Try again when you're online.",
  scheme: 'Light or dark',
  schemes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
};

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
  takenOver: 'Playing somewhere else',
  takenOverWhy: 'This board is open in another tab or on another device.',
  playHere: 'Play here',
  locked: "You already mapped today's path",
  errors: {
    offline: ["You're offline", 'Opening a board needs the network once. After that you can play without it.'],
    store_down: ['Just a moment', "The server can't open the board right now. Nothing is lost."],
    no_such_puzzle: ['No such puzzle', 'It may have left the catalog.'],
    day_over: ['That day has ended', 'A new board is ready.'],
    unexpected: ['Something went wrong', 'Nothing is lost.'],
  },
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
  links: { reconnecting: 'Reconnecting… Keep playing.', offline: "You're offline. Keep playing: your win will count." },
  pans: 'This board is wider than the screen. Slide it sideways to see the rest.',
  storageDenied: "This browser isn't letting the game store anything. Keep this page open until your win is saved.",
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
  saving: 'Saving…',
  saved: 'Saved',
  keepOpen: 'Keep this page open until your win is saved.',
  signInNeeded: 'Your win is kept on this device. Sign in to save it.',
  corrections: {
    duplicate: 'Another game of yours was saved first for that day, so its result is the one that counts.',
    rejected:
      "The server couldn't confirm your last solve, so it isn't counted. Whoever runs this site can restore the day.",
    too_late: 'A win from over 30 days ago arrived too late to count. Whoever runs this site can restore the day.',
  },
};

/** @param {number} count @returns {string} */
const inDays = (count) => (count === 1 ? 'day' : 'days');

/** @param {number} size */
const sizeOf = (size) => `${size}×${size}`;

export const HOME = {
  states: {
    ready: { title: SCREENS.ready, lead: 'One board. About two minutes.', action: 'Play' },
    playing: { title: 'Your board is waiting', lead: 'It is just as you left it.', action: 'Continue' },
    done: { title: SCREENS.locked, lead: '', action: 'See result' },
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
    unexpected: SCREENS.errors.unexpected,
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
  size: sizeOf,
  table: 'Show as a table',
  columns: ['Day', 'Board', 'Time', 'Stars'],
};

export const SHARE = {
  share: 'Share',
  ranked: (/** @type {number} */ percentile) => `Faster than ${percentile}% of players today`,
  first: 'One of the first today',
  message: (/** @type {import('./share/card.js').Card} */ { name, date, time, rank }) =>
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

export const SETTINGS = {
  title: 'Settings',
  play: 'Play',
  calmWhy: 'On this device. Your time still shows at the end.',
  account: 'Account',
  signedIn: 'Signed in as ',
  viaHost: 'You sign in through the app that offers this game.',
  changePassword: 'Change password',
  currentPassword: 'Current password',
  passwordWhy: 'Your other devices will be signed out.',
  passwordChanged: 'Password changed.',
  newCode: 'New recovery code',
  newCodeWhy: 'Your old code will stop working.',
  makeCode: 'Make a new code',
  done: 'Done',
  signOut: 'Sign out',
  everywhere: {
    title: 'Sign out everywhere?',
    text: 'Every device is signed out, this one too. Your streak and results stay.',
    action: 'Sign out everywhere',
  },
  data: 'Your data',
  dataWhy: 'Take a copy of all that is kept about you, or erase it.',
  export: 'Export my data',
  exported: 'Your download has started.',
  erase: {
    title: 'Erase your account?',
    text: 'Your streak, Stim XP, themes and results go for good. This cannot be undone.',
    action: 'Erase my account',
  },
};

export const NOTIFICATIONS = {
  title: 'Notifications',
  switch: 'Daily reminder',
  lead: 'One a day, and only while the board is still unsolved.',
  optIn: 'When should it come?',
  turnOn: 'Turn on',
  time: 'Time',
  zone: 'Time zone',
  zoneHelp: 'Check that this is where you are.',
  quiet: 'Quiet hours',
  quietFrom: 'From',
  quietUntil: 'Until',
  quietHelp: 'A reminder that falls in these hours waits for their end.',
  save: 'Save',
  saved: 'Saved.',
  off: 'The reminder is off.',
  next: (/** @type {string} */ when) => `Next reminder: ${when}.`,
  here: 'This device gets it.',
  notHere: "This device doesn't get it.",
  addHere: 'Remind me here',
  stopHere: 'Stop on this device',
  unavailable: "Couldn't load your reminder.",
  dismissed: 'The reminder needs your permission. Try again, and choose Allow.',
  failed:
    "This browser couldn't set up notifications. A private window, or a push setting that is off, can prevent it.",
  obstacles: {
    denied: "Notifications are blocked for this site. Allow them in your browser's site settings, then come back.",
    homeScreen:
      'On iPhone and iPad, reminders need the game on your Home Screen. Tap Share, then Add to Home Screen, and open it from there.',
    framed:
      "Browsers don't allow notifications inside another page. Open the game in a tab of its own to turn them on.",
    insecure: 'Reminders need this site to use HTTPS.',
    unsupported: "This browser can't show reminders.",
  },
};

export const HOST_TILE = {
  name: 'Critical Path',
  ready: SCREENS.ready,
  playing: HOME.states.playing.title,
  done: SCREENS.locked,
  about: HOME.states.ready.lead,
  streak: COMMON.streak,
  failed: "Couldn't open the game. Try again.",
  blocked: 'Allow pop-ups for this site to open the game.',
  close: COMMON.close,
};
