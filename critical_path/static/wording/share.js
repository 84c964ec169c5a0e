/** The words of the Share button and its card. */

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
