/** The sections that show how much the game is played. */

import { count, daysUntil, dayRanges, share, shortDay, solveTime } from './format.js';
import { Card, Stats } from './parts.jsx';
import { Columns, Meters } from './plots.jsx';

/** @import { Figures } from './types.js' */

/** @param {Pick<Figures, 'today' | 'days' | 'times'>} props */
export function Headline({ today, days, times }) {
  const [before, now] = daysUntil(today, 2).map((date) => days.filter(({ day }) => day === date)[0]);
  /** @param {Figures['days'][number]} day */
  const won = (day) => share(day.completions, day.players);
  return (
    <Stats
      kind="headline"
      figures={[
        ['Players today', count(now.players), 'have begun today’s board'],
        ['Completions', count(now.completions), now.players ? `have won it: ${won(now)} of players` : 'have won it'],
        times.players
          ? ['Median time', solveTime(times.p50_s), `half of ${count(times.players)} ranked wins were quicker`]
          : ['Median time', '–', 'no ranked win yet today'],
        ['Players yesterday', count(before.players), before.players ? `of whom ${won(before)} won` : 'began its board'],
      ]}
    />
  );
}

/** @param {Pick<Figures, 'days' | 'open_days'>} props */
export function PlayersCard({ days, open_days }) {
  const title = 'Players and completions';
  const note =
    'For each date, how many began its board, and how many of them won it. ' +
    `Not yet over everywhere, and so still growing: ${dayRanges(open_days)}.`;
  const series = { Players: days.map((day) => day.players), Completions: days.map((day) => day.completions) };
  return (
    <Card title={title} note={note}>
      <Columns title={title} across="Day" values={days.map(({ day }) => day)} label={shortDay} series={series} />
    </Card>
  );
}

/** @param {Pick<Figures, 'times'>} props */
export function TimesCard({ times: { players, p10_s, p90_s, bin_s, bins } }) {
  const title = 'Today’s times';
  if (!players) return <Card title={title} note="No ranked time yet today." />;
  const note =
    `How long today’s wins took, in bars of ${bin_s} s. ` +
    `Eight in ten took between ${solveTime(p10_s)} and ${solveTime(p90_s)}.`;
  const starts = bins.map((_, place) => place * bin_s);
  const label = (/** @type {number} */ seconds) => solveTime(seconds) + (seconds === starts.at(-1) ? '+' : '');
  return (
    <Card title={title} note={note}>
      <Columns title={title} across="From" values={starts} label={label} series={{ Players: bins }} />
    </Card>
  );
}

/** @param {Pick<Figures, 'funnel'>} props */
export function FunnelCard({ funnel: { tapped, started, completed } }) {
  const steps = Object.entries({
    ...(tapped > 0 && { 'Tapped the tile': tapped }),
    Started: started,
    Completed: completed,
  });
  const note = tapped
    ? 'Of those who tapped the tile before playing, how many began the board, and how many won it.'
    : 'Of those who began a board, how many won it. Nobody has tapped a web tile, so that step is left out.';
  const rows = steps.map(([label, part]) => ({ label, part, whole: steps[0][1] }));
  return (
    <Card title="Funnel" note={`${note} A player counts once a day.`}>
      <Meters title="Funnel" headings={['Step', 'Players', 'Out of']} rows={rows} />
    </Card>
  );
}

/** @param {Pick<Figures, 'returns'>} props */
export function ReturnCard({ returns }) {
  const note =
    'The share of players who won again on a later day. Day 7 is: of those who first won on a Monday, the share who ' +
    'also won that Sunday. It counts players only, so it cannot show what the game does for your product.';
  const rows = returns.map(({ day, players, returned }) => ({ label: `Day ${day}`, part: returned, whole: players }));
  return (
    <Card title="Return" note={note}>
      <Meters title="Return" headings={['Day', 'Won again', 'Players']} rows={rows} />
    </Card>
  );
}
