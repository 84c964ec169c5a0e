/** The sections that show whether the wins that devices grant are reaching the server. */

import { count, duration, moment, shortDay } from './format.js';
import { Card, PlayerLink, Quiet, Row, Stats, Table } from './parts.jsx';
import { Columns } from './plots.jsx';
import { usePage } from './state.js';

/** @import { Figures, Waiting } from './types.js' */

/** @param {Pick<Figures, 'days'>} props */
export function ProvisionalCard({ days }) {
  const title = 'Provisional and confirmed wins';
  const series = { Provisional: days.map((day) => day.provisional), Confirmed: days.map((day) => day.confirmed) };
  return (
    <Card title={title} note="Wins that devices granted, and how many the server confirmed.">
      <Columns title={title} across="Day" labels={days.map(({ day }) => shortDay(day))} series={series} />
    </Card>
  );
}

/** @param {Pick<Figures, 'wins'>} props */
export function WaitingCard({ wins }) {
  const listed = wins.oldest_waiting;
  return (
    <Card title="Waiting to be confirmed" note="Oldest first. Open a player to restore the day.">
      <Stats
        figures={[
          ['Waiting', count(wins.waiting)],
          ['Over 24 h', count(wins.overdue)],
          ['Median lag', duration(wins.lag_p50_s)],
          ['p95 lag', duration(wins.lag_p95_s)],
        ]}
      />
      {listed.length ? (
        <Table label="Unconfirmed wins" headings={['Player', 'Board', 'Won', 'State']}>
          {listed.map((win) => (
            <WaitingRow key={win.player + win.day} {...win} />
          ))}
        </Table>
      ) : (
        <Quiet>No win is waiting.</Quiet>
      )}
      {wins.waiting > listed.length && (
        <Quiet>{`These are the oldest ${listed.length} of ${count(wins.waiting)}.`}</Quiet>
      )}
    </Card>
  );
}

/** @param {Waiting} props */
function WaitingRow({ player, name, day, granted_at, overdue }) {
  const { today } = usePage();
  const state = overdue ? <span class="error">Overdue</span> : 'Waiting';
  return <Row cells={[<PlayerLink id={player} name={name} />, shortDay(day), moment(granted_at, today), state]} />;
}
