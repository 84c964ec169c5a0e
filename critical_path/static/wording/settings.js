/** The words of Settings, the reminder included. */

export const SETTINGS = {
  title: 'Settings',
  play: 'Play',
  calmWhy: 'On this device. Your time still shows at the end.',
  account: 'Account',
  signedIn: (/** @type {string} */ name) => `Signed in as ${name}`,
  viaHost: 'You sign in through the app that offers this game.',
  changePassword: 'Change password',
  newPasswordHelp: 'At least 8 characters. Your other devices will be signed out.',
  passwordChanged: 'Password changed.',
  signOut: 'Sign out',
  everywhere: {
    title: 'Sign out everywhere?',
    text: (/** @type {string} */ name) =>
      `“${name}” is signed out on every device, this one too. Your streak and results stay.`,
    action: 'Sign out everywhere',
  },
  data: 'Your data',
  dataWhy: 'Take a copy of all that is kept about you, or erase it.',
  dataWhyHost: 'Take a copy of all that is kept about you. To erase it, use the app that offers this game.',
  export: 'Export my data',
  exported: 'Your download has started.',
  erase: {
    title: (/** @type {string} */ name) => `Erase the account “${name}”?`,
    text: 'Your streak, Stim XP, themes and results go for good. This cannot be undone.',
    action: 'Erase my account',
  },
  gone: 'No longer signed in',
  goneWhy: (/** @type {string} */ name) => `“${name}” is no longer signed in here, so nothing was done just now.`,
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
  unsaved: 'Not saved yet.',
  saved: 'Saved.',
  savedNext: (/** @type {string} */ when) => `Saved. Next reminder: ${when}.`,
  savedOff: 'Saved, but the reminder has been turned off on another device.',
  off: 'The reminder is off.',
  next: (/** @type {string} */ when) => `Next reminder: ${when}.`,
  nowhere: 'No device gets it at the moment.',
  here: 'This device gets it.',
  notHere: "This device doesn't get it.",
  addHere: 'Remind me here',
  stopHere: 'Stop on this device',
  unavailable: "Couldn't load your reminder.",
  stale: "Couldn't check your reminder, so this may be out of date.",
  dismissed: 'The reminder needs your permission. Try again, and choose Allow.',
  failed:
    "This browser couldn't set up notifications. A private window, or a push setting that is off, can prevent it.",
  obstacles: {
    denied: "Notifications are blocked for this site. Allow them in your browser's site settings, then come back.",
    homeScreen:
      'On iPhone and iPad, reminders need the game on your Home Screen. Tap Share, then Add to Home Screen, and open it from there.',
    framed:
      "Browsers don't allow notifications inside another page or app. Open the game in a tab of its own to turn them on.",
    insecure: 'Reminders need this site to use HTTPS.',
    unsupported: "This browser can't show reminders.",
  },
};
