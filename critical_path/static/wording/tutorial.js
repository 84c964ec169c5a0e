/** The words of how-to-play. */

export const TUTORIAL = {
  board: 'Example board',
  goal: 'Light every tile, and leave no pipe end open.',
  steps: {
    wall: {
      title: 'Start at a wall',
      text: 'No pipe may point into a wall, so this corner fits only one way. Tap to turn it.',
    },
    neighbour: {
      title: 'A sure tile settles its neighbour',
      text: 'The corner points at this lamp, so the lamp must face it. Tap until they join.',
    },
    pin: {
      title: 'Hold to pin',
      text: 'That lamp is now certain. Press and hold it, or press P, so that it cannot turn by accident.',
    },
    finish: {
      title: 'Work inward',
      text: 'Two more tiles point into a wall. Turn them, and the light does the rest.',
    },
  },
  progress: (/** @type {number} */ step, /** @type {number} */ steps) => `Step ${step} of ${steps}`,
  where: (/** @type {string} */ place) => `The tile is at ${place}.`,
  elsewhere: 'Try the outlined tile first.',
  holdLonger: 'Hold it a little longer, or press Pin and then tap it.',
  solved: 'Every tile is lit. Three stars make a Perfect:',
  stars: [
    { title: 'Solved', text: 'Light the whole board.' },
    { title: 'No hint', text: 'Work it out yourself.' },
    { title: 'No rework', text: 'Turn a tile when you are sure, and never come back to it.' },
  ],
  done: 'Got it',
  more: 'Controls and shortcuts',
};
