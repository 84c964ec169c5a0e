/** The sections that show how much the game is played. */

import { count, share, shortDay, solveTime } from './format.js';
import { Card, Stats } from './parts.jsx';
import { Columns, Meters } from './plots.jsx';

/** @import { Figures } from './types.js' */

/** @param {Pick<Figures, 'days' | 'times' | 'wins'>} props */
export function Headline({ days, times, wins }) {
  const [yesterday, today] = days.slice(-2);
  const verdict = wins.verdict_p95_ms === null ? '–' : `${count(wins.verdict_p95_ms)} ms`;
  return (
    <Stats
      kind="headline"
      figures={[
        ['Players today', count(today.players), `${count(yesterday.players)} yesterday`],
        ['Completions', count(today.completions), `${share(today.completions, today.players)} of players`],
        ['Median time', times.players ? solveTime(times.p50_s) : '–', `${count(times.players)} ranked`],
        ['Verdict p95', verdict, wins.wins === 1 ? 'one win' : `last ${count(wins.wins)} wins`],
      ]}
    />
  );
}

/** @param {Pick<Figures, 'days' | 'open_days'>} props */
export function PlayersCard({ days, open_days }) {
  const open = `${new Intl.ListFormat('en').format(open_days.map(shortDay))} ${open_days.length > 1 ? 'are' : 'is'}`;
  const title = 'Players and completions';
  const series = { Players: days.map((day) => day.players), Completions: days.map((day) => day.completions) };
  return (
    <Card title={title} note={`A player is one who started the board. ${open} not yet over everywhere.`}>
      <Columns title={title} across="Day" labels={days.map(({ day }) => shortDay(day))} series={series} />
    </Card>
  );
}

/** @param {Pick<Figures, 'times'>} props */
export function TimesCard({ times: { players, p10_s, p90_s, bin_s, bins } }) {
  const title = 'Today’s times';
  if (!players) return <Card title={title} note="No ranked time yet today." />;
  const note = `Eight in ten fall between ${solveTime(p10_s)} and ${solveTime(p90_s)}. A bar is ${bin_s} s.`;
  const labels = bins.map((_, place) => solveTime(place * bin_s) + (place === bins.length - 1 ? '+' : ''));
  return (
    <Card title={title} note={note}>
      <Columns title={title} across="From" labels={labels} series={{ Players: bins }} />
    </Card>
  );
}

/** @param {Pick<Figures, 'funnel'>} props */
export function FunnelCard({ funnel: { tapped, started, completed } }) {
  const steps = Object.entries({ 'Tapped the tile': tapped, Started: started, Completed: completed });
  const rows = steps.map(([label, n]) => ({ label, value: share(n, tapped), note: count(n), part: n / tapped }));
  return (
    <Card title="Funnel" note="Each player’s day counts once, from a tap on the tile.">
      <Meters rows={rows} />
    </Card>
  );
}

/** @param {Pick<Figures, 'returns'>} props */
export function ReturnCard({ returns }) {
  const rows = returns.map(({ day, players, returned }) => ({
    label: `Day ${day}`,
    value: share(returned, players),
    note: `${count(returned)} of ${count(players)}`,
    part: returned / players,
  }));
  return (
    <Card title="Return" note="Who wins again, with their first win as day 1. Restored days do not count.">
      <Meters rows={rows} />
    </Card>
  );
}
