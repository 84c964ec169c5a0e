/** The icons that several screens share. */

/** Outlines on a 24-unit grid. `Icon` draws any such path, so a screen may keep rarer ones to itself. */
export const ICONS = {
  back: 'M14.5 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.6a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.8v.1',
  info: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5.5M12 7.7v.1',
  palette: 'M12 3a9 9 0 100 18c3 0 .5-3.5 2.5-4.7S21 17 21 12a9 9 0 00-9-9M7.5 13v.1M8.5 8.7v.1M12.5 7v.1M16.3 9.5v.1',
  star: 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
  flame: 'M12 3c.5 4 6 6 6 12a6 6 0 01-12 0c0-2 1-3.5 2-4.5.5 1.5 1 2 2 2C9.5 9 10 5 12 3z',
  pin: 'M8 3.5h8M9.5 3.5v6L6 14.5h12l-3.5-5v-6M12 14.5V21',
  bolt: 'M13 3L5 13.5h6L10.5 21 19 10h-6z',
};
