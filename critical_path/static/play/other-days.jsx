/** The boards besides today's that the player can still play. */

import { addDays } from '../engine/score.js';
import { openDayText } from '../results/open-day.js';
import { Button, Notice } from '../ui/controls.jsx';
import { monthDay } from '../ui/time.js';
import { t } from '../wording/words.js';

/** @import { GameControls, View } from '../device/types.js' */
/** @typedef {{view: View, game: GameControls}} Props */

/** A day that a change of time zone has left open. Once it is begun, `UnfinishedDay` offers it. @param {Props} props */
export function SkippedDay({ view: { me, day, unfinished, puzzle }, game }) {
  const skipped = me?.also_open;
  if (puzzle || !me || !skipped || skipped === day || skipped === unfinished) return null;
  return (
    <>
      <Notice>{openDayText(me)}</Notice>
      <Button onClick={() => game.start(skipped)}>{t('screen-play-day', { date: monthDay(skipped) })}</Button>
    </>
  );
}

/** It is yesterday's game, unless the player has changed time zone. @param {Props} props */
export function UnfinishedDay({ view: { me, unfinished, puzzle }, game }) {
  if (puzzle || !me || !unfinished) return null;
  const isYesterday = unfinished === addDays(me.day, -1);
  return (
    <Button onClick={() => game.start(unfinished)}>
      {isYesterday ? t('screen-yesterday') : t('screen-finish-day', { date: monthDay(unfinished) })}
    </Button>
  );
}
