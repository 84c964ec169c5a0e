/** The safety switch, which everybody sees and an admin can set. */

import { Button } from '../ui/controls.jsx';
import { Field } from '../ui/Form.jsx';
import { ops } from './api.js';
import { Card, InlineForm } from './parts.jsx';
import { Meter } from './plots.jsx';
import { usePage } from './state.js';

const FLAG = 'critical-path-full-product';
const STAGES = [0, 10, 25, 50, 100];

export function FlagCard() {
  const { flags, role } = usePage();
  const percent = flags[FLAG];
  return (
    <Card title="Flag" note="The safety switch: the share of players who see XP, unlocked themes and the share card.">
      <Meter label={FLAG} value={`${percent}%`} filled={percent / 100} />
      {role === 'admin' && <FlagControls current={percent} />}
    </Card>
  );
}

/** @param {{current: number}} props */
function FlagControls({ current }) {
  const { ask } = usePage();
  /** @param {number} percent */
  const setFlag = (percent) =>
    ask({
      title: `Set the flag to ${percent}%`,
      text: 'Every node follows within 5 s. Play goes on for the rest, and what they earn appears when they are let in.',
      action: 'Set',
      reasonIsOptional: true,
      change: (request) => ops('PUT', `flags/${FLAG}`, { percent, ...request }),
    });
  return (
    <>
      <div class="row" role="group" aria-label="Stages">
        {STAGES.map((stage) => (
          <Button
            kind={stage === current ? 'primary' : ''}
            aria-pressed={stage === current}
            onClick={() => setFlag(stage)}
          >
            {stage}%
          </Button>
        ))}
      </div>
      <InlineForm action="Set" submit={async ({ percent }) => setFlag(Number(percent))}>
        <Field label="Another percentage" type="number" name="percent" min={0} max={100} required />
      </InlineForm>
    </>
  );
}
