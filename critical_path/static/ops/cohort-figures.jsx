/** The sections that show whether players keep the habit. */

import { countCell, dayCell, shareCell } from './cells.jsx';
import { Card, Failure, Quiet, Row, Table } from './parts.jsx';
import { Meters } from './plots.jsx';

/** @import { Cohorts } from './types.js' */
/** @typedef {{answer?: Cohorts, error?: Error}} Props */

/** @param {Props} props */
export function CohortsCard({ answer, error }) {
  const title = 'Weekly cohorts';
  const note =
    'Players are grouped by the week, Monday to Sunday, of their first win. Each column gives the share of them who ' +
    'won at least once in a later week. A week shows once it is over.';
  const weeks = answer?.weeks ?? [];
  const later = Array.from({ length: Math.max(1, ...weeks.map((week) => week.won_in_week.length)) }, (_, n) => n);
  return (
    <Card title={title} note={note}>
      <Failure error={error} />
      {answer && !weeks.length && <Quiet>Nobody has had a first win in the last 12 weeks.</Quiet>}
      {weeks.length > 0 && (
        <Table
          kind="shares"
          label={title}
          headings={['Week of', 'Players', ...later.map((n) => `Week +${n + 1}`)]}
          tall
        >
          {weeks.map(({ week, players, won_in_week }) => {
            const shares = later.map((n) => n in won_in_week && <Shaded part={won_in_week[n]} whole={players} />);
            return <Row cells={[dayCell(week), countCell(players), ...shares]} />;
          })}
        </Table>
      )}
    </Card>
  );
}

/** @param {{part: number, whole: number}} props */
function Shaded({ part, whole }) {
  return (
    <span class="shaded" style={{ '--cp-share': part / whole }}>
      {shareCell(part, whole)}
    </span>
  );
}

/** @param {Props} props */
export function LostStreaksCard({ answer, error }) {
  const title = 'After a lost streak';
  const note =
    'Of the streaks that ended with a missed day in the last 12 weeks, the share whose player completed a board ' +
    'again within the next 7 days. A streak counts once those days are over.';
  const rows = answer?.lost_streaks.map(({ shortest, lost, came_back }, place, bands) => ({
    label: bands[place + 1] ? `${shortest} to ${bands[place + 1].shortest - 1} days` : `${shortest} days or more`,
    part: came_back,
    whole: lost,
  }));
  return (
    <Card title={title} note={note}>
      <Failure error={error} />
      {rows && <Meters title={title} headings={['Streak', 'Came back', 'Lost']} rows={rows} />}
    </Card>
  );
}
