/** The words of the theme picker. */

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
