/** What players are told about the network, their other devices, and whether a win is saved. */

const UNEXPECTED = ['Something went wrong', 'Nothing is lost.'];

export const CONNECTION = {
  links: { reconnecting: 'Reconnecting… Keep playing.', offline: "You're offline. Keep playing: your win will count." },
  takenOver: 'Playing somewhere else',
  takenOverWhy: 'This board is open in another tab or on another device.',
  pickedUp: 'Your moves from your other device have been picked up.',
  playHere: 'Play here',
  errors: {
    offline: ["You're offline", 'Opening a board needs the network once. After that you can play without it.'],
    store_down: ['Just a moment', "The server can't open the board right now. Nothing is lost."],
    no_such_puzzle: ['No such puzzle', 'It may have left the catalog.'],
    day_over: ['That day has ended', 'A new board is ready.'],
    unexpected: UNEXPECTED,
  },
  stale: "You're offline, or the server is. This is your progress as this device knows it.",
  problems: {
    offline: ["You're offline", 'This page needs the network. It will open when you are back online.'],
    store_down: ['Just a moment', "The server can't answer right now. Nothing is lost."],
    unexpected: UNEXPECTED,
  },
};

export const SAVING = {
  saving: 'Saving…',
  saved: 'Saved',
  safe: 'Your win is safe on this device, and you can close this tab. It will be sent by your next visit.',
  keepOpen: 'Keep this page open until your win is saved.',
  signInNeeded: 'Your win is kept on this device. Sign in to save it.',
  signIn: 'Sign in',
  storageDenied: "This browser isn't letting the game store anything. Keep this page open until your win is saved.",
  corrections: {
    duplicate: 'Another game of yours was saved first for that day, so its result is the one that counts.',
    rejected:
      "The server couldn't confirm your last solve, so it isn't counted. Whoever runs this site can restore the day.",
    too_late: 'A win from over 30 days ago arrived too late to count. Whoever runs this site can restore the day.',
  },
};
