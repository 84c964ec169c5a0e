/** A board's day, as the stats and the share card name it. */

const MONTH_DAY = new Intl.DateTimeFormat('en-US', { month: 'long', day: 'numeric', timeZone: 'UTC' });

/** @param {string} day Gives "May 15", wherever the player is. */
export const monthDay = (day) => MONTH_DAY.format(new Date(day));
