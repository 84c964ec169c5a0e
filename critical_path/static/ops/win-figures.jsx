/** The sections that show whether the wins that devices grant are reaching the server. */

import { dayCell } from './cells.jsx';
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
    <Card
      title={title}
      note="A device shows a win at once, and the server then confirms it. The two bars should be the same."
    >
      <Columns title={title} across="Day" values={days.map(({ day }) => day)} label={shortDay} series={series} />
    </Card>
  );
}

/** @param {Pick<Figures, 'wins'>} props */
export function WaitingCard({ wins }) {
  const listed = wins.oldest_waiting;
  const note =
    'Wins that a device has shown and the server has not received. Lag is the time from one to the other. The verdict ' +
    'is the time from the last tap to the celebration. 95 in 100 of the latest wins were quicker than each p95.';
  return (
    <Card title="Waiting to be confirmed" note={note}>
      <Stats
        figures={[
          ['Waiting', count(wins.waiting)],
          ['Over 24 h', count(wins.overdue)],
          ['Median lag', duration(wins.lag_p50_s)],
          ['p95 lag', duration(wins.lag_p95_s)],
          ['p95 verdict', wins.verdict_p95_ms === null ? '–' : `${count(wins.verdict_p95_ms)} ms`],
        ]}
      />
      {listed.length > 0 && (
        <Table label="Unconfirmed wins" headings={['Player', 'Board', 'Won', 'State']}>
          {listed.map((win) => (
            <WaitingRow key={win.player + win.day} {...win} />
          ))}
        </Table>
      )}
      {!wins.waiting && <Quiet>No win is waiting.</Quiet>}
      {listed.length > 0 && wins.waiting > listed.length && (
        <Quiet>{`These are the oldest ${listed.length} of ${count(wins.waiting)}.`}</Quiet>
      )}
    </Card>
  );
}

/** @param {Waiting} props */
function WaitingRow({ player, name, day, granted_at, overdue }) {
  const { today } = usePage();
  const state = overdue ? <span class="error">Overdue</span> : 'Waiting';
  const won = <data value={granted_at}>{moment(granted_at, today)}</data>;
  return <Row cells={[<PlayerLink id={player} name={name} />, dayCell(day), won, state]} />;
}
