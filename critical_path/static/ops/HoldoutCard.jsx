/** The hold-out: whether users who are offered the game come back to the host's product more than those who are not. */

import { Field } from '../ui/Form.jsx';
import { ops } from './api.js';
import { countCell, shareCell } from './cells.jsx';
import { nearDay, signedShare } from './format.js';
import { LiftPlot } from './LiftPlot.jsx';
import { Card, Failure, InlineForm, Quiet, Row, Table } from './parts.jsx';
import { usePage, useRead } from './state.js';

/** @import { Period } from './types.js' */

export const OFFERED = 'critical-path-offered';
const NOTE =
  'A hold-out keeps a random share of your new users from seeing the game, and compares how many of each group come ' +
  'back to your product, whether they play or not. The day on which they are first seen is day 1. Only finished days count.';
const HEADINGS = [
  'Day',
  ...['Offered', 'Held out'].flatMap((arm) => [arm, `${arm}, back`, `${arm}, rate`]),
  'Lift',
  'Low',
  'High',
];

export function HoldoutCard() {
  const { revision, role, flags } = usePage();
  const { answer, error } = useRead('holdout', revision);
  /** @type {Period[]} */
  const [latest, ...earlier] = answer?.periods ?? [];
  const percent = flags[OFFERED];
  return (
    <Card title="Does the game bring users back?" note={NOTE}>
      <Failure error={error} />
      {percent === 100 && <p>No hold-out is running: every user is offered the game.</p>}
      {latest && <PeriodReport period={latest} />}
      {earlier.map((period) => (
        <details key={period.from}>
          <summary>{`An earlier period, at ${period.percent}%`}</summary>
          <PeriodReport period={period} />
        </details>
      ))}
      {role === 'admin' && <ShareForm current={percent} />}
    </Card>
  );
}

/** @param {number | null} value */
const liftCell = (value) => (value === null ? '–' : <data value={value.toFixed(4)}>{signedShare(value)}</data>);

/** @param {{period: Period}} props */
function PeriodReport({ period: { from, until, percent, returns, verdicts } }) {
  const { today } = usePage();
  const span = until ? `from ${nearDay(from, today)} to ${nearDay(until, today)}` : `since ${nearDay(from, today)}`;
  return (
    <div class="stack">
      <p class="verdict">{verdicts[7].sentence}</p>
      <Quiet>{`These are the users first seen ${span}, of whom ${percent}% were offered the game.`}</Quiet>
      <div class="pairs">
        <LiftPlot returns={returns} verdicts={verdicts} />
        <div class="stack">
          <p>{verdicts[2].sentence}</p>
          <p>{verdicts[30].sentence}</p>
          <Quiet>
            The lift is how much higher the offered group’s rate is: 33% against 30% is a lift of 10%. The true lift is
            inside its interval 95 times in 100, so an interval that crosses zero proves nothing yet.
          </Quiet>
        </div>
      </div>
      <Table label={`Returns at ${percent}% ${span}`} headings={HEADINGS}>
        {Object.entries(returns).map(([nth, { offered, held_out, lift, low, high }]) => {
          const arms = [offered, held_out].flatMap(({ users, returned }) => [
            countCell(users),
            countCell(returned),
            shareCell(returned, users),
          ]);
          return <Row cells={[nth, ...arms, ...[lift, low, high].map(liftCell)]} />;
        })}
      </Table>
    </div>
  );
}

/** @param {number} from @param {number} to */
function effectOf(from, to) {
  if (to === 100) return 'This ends the hold-out, and lets every held-out user in. Its figures stay as they are now.';
  const split = `${100 - to}% of the users who are first seen from now on will not see the game.`;
  if (to <= from) return `${split} Nobody who has the game loses it.`;
  return `${split} Some of the held-out are let in for good, so the present figures stop here and a new period begins.`;
}

/** @param {{current: number}} props */
function ShareForm({ current }) {
  const { ask } = usePage();
  /** @param {Record<string, string>} values */
  async function change(values) {
    const percent = Number(values.percent);
    ask({
      title: `Offer the game to ${percent}% of new users`,
      text: effectOf(current, percent),
      action: 'Change',
      reasonIsOptional: true,
      change: (request) => ops('PUT', `flags/${OFFERED}`, { percent, ...request }),
    });
  }
  return (
    <InlineForm action="Change" submit={change}>
      <Field
        label={`Percent of new users who are offered the game (now ${current})`}
        type="number"
        name="percent"
        min={0}
        max={100}
        required
      />
    </InlineForm>
  );
}
