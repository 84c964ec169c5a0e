/** How long ago each job finished, and an admin's way to run the purge now. */

import { useState } from 'preact/hooks';

import { ops } from './api.js';
import { count, duration, nearDay } from './format.js';
import { Card, InlineForm, Quiet, Stats } from './parts.jsx';
import { usePage } from './state.js';

/** @param {{ages?: Record<string, number>}} props */
export function JobsCard({ ages }) {
  const { role } = usePage();
  return (
    <Card title="Jobs" note="How long ago each of the server’s background jobs last finished.">
      {ages && <Stats kind="compact" figures={Object.entries(ages).map(([job, age]) => [job, duration(age)])} />}
      {ages && !Object.keys(ages).length && <p>No job has run yet.</p>}
      {role === 'admin' && <PurgeForm />}
    </Card>
  );
}

function PurgeForm() {
  const { today } = usePage();
  const [purged, setPurged] = useState(/** @type {{logs: number, events: number, before: string} | null} */ (null));
  return (
    <InlineForm action="Purge now" submit={() => ops('POST', 'purge').then(setPurged)}>
      <Quiet role="status">
        {purged
          ? `Purged ${count(purged.logs)} logs and ${count(purged.events)} events from before ${nearDay(purged.before, today)}.`
          : 'Raw logs and events are purged hourly, after 45 days.'}
      </Quiet>
    </InlineForm>
  );
}
