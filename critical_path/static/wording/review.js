/** The words of "Your critical path". They tell what happened, and never what should have. */

/** @typedef {{row: number, column: number}} Place */

export const REVIEW = {
  title: 'Your critical path',
  replaying: 'Your solve, move by move',
  thinking: 'Thinking…',
  lit: (/** @type {{lit: number, total: number}} */ { lit, total }) => `${lit} of ${total} lit`,
  skip: 'Skip to the path',
  watch: 'Watch the replay',
  watchAgain: 'Watch again',
  offline: 'Your win is safe. Its path will appear here as soon as the server can be reached.',
  unsaved: 'Your win is still being saved. Its path will appear here in a moment.',
  closed: 'A path is shown once its win is saved, and only while its board can still be played.',

  chain: (/** @type {number} */ steps) =>
    steps === 1 ? 'The longest chain of logic: 1 step.' : `The longest chain of logic: ${steps} steps.`,
  crux: (/** @type {number} */ step) => `The hardest is step ${step}: the crux.`,
  reworked: (/** @type {number} */ tiles) =>
    tiles === 1 ? 'You came back to 1 tile.' : `You came back to ${tiles} tiles.`,

  stepsIntro: 'Each tile in the chain helps to settle the next.',
  step: (/** @type {Place} */ { row, column }) => `Row ${row}, column ${column}.`,
  cruxStep: (/** @type {Place} */ { row, column }) => `Row ${row}, column ${column}: the crux.`,
  reworkedTile: (/** @type {Place} */ { row, column }) => `You came back to row ${row}, column ${column}.`,

  /** One of these is said. `time` is the player's longest pause. */
  pause: {
    none: () => 'You never stopped for as long as three seconds. One smooth run.',
    opening: (/** @type {{time: string}} */ { time }) =>
      `Your longest think came first: ${time} to read the board before you turned a tile.`,
    hint: (/** @type {{time: string}} */ { time }) =>
      `You gave your longest think ${time}, then took a hint and carried on to the end.`,
    crux: (/** @type {{time: string}} */ { time }) =>
      `Your longest think, ${time}, came just before the crux. You found the hard part.`,
    chain: (/** @type {{time: string, step: number}} */ { time, step }) =>
      `Your longest think, ${time}, came just before step ${step}. You were right on the path.`,
    elsewhere: (/** @type {{time: string} & Place} */ { time, row, column }) =>
      `Your longest think, ${time}, came just before row ${row}, column ${column}. Then you saw it through.`,
  },
};
