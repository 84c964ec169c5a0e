/** The line that offers a day which a change of time zone has left open. */

import { alsoOpenUntil } from '../machine/progress.js';
import { localTime, monthDay } from '../ui/time.js';
import { t } from '../wording/words.js';

/** @param {import('../device/types.js').Me} me */
export const openDayText = (me) =>
  t('screen-day-open', { date: monthDay(me.also_open ?? ''), time: localTime(alsoOpenUntil(me), { weekday: 'long' }) });
