/** Words that several screens share. */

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
  size: (/** @type {number} */ size) => `${size}×${size}`,
};
