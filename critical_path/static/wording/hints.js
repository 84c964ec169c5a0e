/** The words of hints. Each is a whole sentence, chosen by a side of the tile: 2 above, 1 right, 8 below, 4 left. */

/** @typedef {Record<number, string>} BySide */

export const HINTS = {
  /**
   * One fact that settles the tile by itself, by the tile's shape and the kind of fact.
   * @type {Record<string, Record<string, BySide | undefined> | undefined>}
   */
  settledBy: {
    lamp: {
      offered: {
        2: 'The pipe above points here, so this lamp must face up.',
        1: 'The pipe on the right points here, so this lamp must face right.',
        8: 'The pipe below points here, so this lamp must face down.',
        4: 'The pipe on the left points here, so this lamp must face left.',
      },
    },
    straight: {
      offered: {
        2: 'The pipe above points here, so this straight pipe must run up and down.',
        1: 'The pipe on the right points here, so this straight pipe must lie across.',
        8: 'The pipe below points here, so this straight pipe must run up and down.',
        4: 'The pipe on the left points here, so this straight pipe must lie across.',
      },
      wall: {
        2: 'This straight pipe cannot point into the wall above, so it must lie across.',
        1: 'This straight pipe cannot point into the wall on the right, so it must run up and down.',
        8: 'This straight pipe cannot point into the wall below, so it must lie across.',
        4: 'This straight pipe cannot point into the wall on the left, so it must run up and down.',
      },
      refused: {
        2: 'The tile above has no pipe on this side, so this straight pipe must lie across.',
        1: 'The tile on the right has no pipe on this side, so this straight pipe must run up and down.',
        8: 'The tile below has no pipe on this side, so this straight pipe must lie across.',
        4: 'The tile on the left has no pipe on this side, so this straight pipe must run up and down.',
      },
    },
    tee: {
      wall: {
        2: 'This T cannot point into the wall above, so it must point left, down and right.',
        1: 'This T cannot point into the wall on the right, so it must point up, left and down.',
        8: 'This T cannot point into the wall below, so it must point left, up and right.',
        4: 'This T cannot point into the wall on the left, so it must point up, right and down.',
      },
      refused: {
        2: 'The tile above has no pipe on this side, so this T must point left, down and right.',
        1: 'The tile on the right has no pipe on this side, so this T must point up, left and down.',
        8: 'The tile below has no pipe on this side, so this T must point left, up and right.',
        4: 'The tile on the left has no pipe on this side, so this T must point up, right and down.',
      },
    },
  },
  /** @type {Record<string, BySide>} One fact among several. */
  facts: {
    wall: {
      2: 'This tile cannot point into the wall above.',
      1: 'This tile cannot point into the wall on the right.',
      8: 'This tile cannot point into the wall below.',
      4: 'This tile cannot point into the wall on the left.',
    },
    offered: {
      2: 'The pipe above points here, and must be met.',
      1: 'The pipe on the right points here, and must be met.',
      8: 'The pipe below points here, and must be met.',
      4: 'The pipe on the left points here, and must be met.',
    },
    refused: {
      2: 'The tile above has no pipe on this side.',
      1: 'The tile on the right has no pipe on this side.',
      8: 'The tile below has no pipe on this side.',
      4: 'The tile on the left has no pipe on this side.',
    },
    dead_ends: {
      2: 'The tile above is a dead end too. Joined, both would be cut off.',
      1: 'The tile on the right is a dead end too. Joined, both would be cut off.',
      8: 'The tile below is a dead end too. Joined, both would be cut off.',
      4: 'The tile on the left is a dead end too. Joined, both would be cut off.',
    },
  },
  loop: 'Another turn would close the dotted loop.',
  island: 'Another turn would seal the striped tiles off from the rest.',
  /** @type {Record<number, string>} What follows from the facts, by the tile's right mask. */
  so: {
    2: 'So this lamp must face up.',
    1: 'So this lamp must face right.',
    8: 'So this lamp must face down.',
    4: 'So this lamp must face left.',
    5: 'So this straight pipe must lie across.',
    10: 'So this straight pipe must run up and down.',
    3: 'So this corner must point up and right.',
    9: 'So this corner must point down and right.',
    12: 'So this corner must point down and left.',
    6: 'So this corner must point up and left.',
    13: 'So this T must point left, down and right.',
    14: 'So this T must point up, left and down.',
    7: 'So this T must point left, up and right.',
    11: 'So this T must point up, right and down.',
  },
  /** @type {BySide} A source with one pipe is a dead end, but no lamp. */
  soSource: {
    2: 'So the source must face up.',
    1: 'So the source must face right.',
    8: 'So the source must face down.',
    4: 'So the source must face left.',
  },
  /** @type {Record<string, string | undefined>} For a hint that comes without its facts. */
  general: {
    edges: 'Only this turn fits what is around the outlined tile.',
    dead_ends: 'Two dead ends cannot join, as they would cut each other off, so only this turn is left.',
    loop: 'Any other turn that fits would close a loop.',
    island: 'Any other turn that fits would seal some tiles off from the rest.',
  },
  pinned: 'This tile is pinned the wrong way. Unpin it first.',
  trusted: 'A tick marks a tile that is already right.',
  because: (/** @type {string[]} */ places) => `It follows from ${places.join('; ')}.`,
  spokenLoop: 'Another turn would close a loop.',
  spokenIsland: 'Another turn would seal some tiles off from the rest.',
};
