/** The words of the dashboard. */

import { SCREENS } from './play.js';

export const HOME = {
  states: {
    ready: { title: SCREENS.ready, lead: 'One board. About two minutes.', action: 'Play' },
    playing: { title: 'Your board is waiting', lead: 'It is just as you left it.', action: 'Continue' },
    done: { title: SCREENS.locked, lead: '', action: 'See result' },
  },
  yesterday: "Yesterday's board can still be finished.",
  menu: 'More',
  links: {
    stats: ['Stats', 'Streaks and times'],
    practice: ['Practice', 'No clock, no limit'],
    settings: ['Settings', 'Reminder, account'],
  },
};
