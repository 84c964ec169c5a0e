/** All that playing and winning need, as one download. A stranger's or a newcomer's first screen does without it. */

export { celebrate, rehearse } from './celebration.js';
export { PlayArea } from './play-area.js';
export { summary } from './summary.js';
