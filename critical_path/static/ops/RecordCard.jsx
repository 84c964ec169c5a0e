/** The record of what operators have changed. */

import { ActionList } from './ActionList.jsx';
import { count } from './format.js';
import { Card, Quiet } from './parts.jsx';
import { usePage } from './state.js';

export function RecordCard() {
  const { actions, action_count } = usePage();
  return (
    <Card title="Record" note="The latest changes, newest first.">
      {actions.length ? <ActionList actions={actions} /> : <Quiet>Nothing has been changed yet.</Quiet>}
      {action_count > actions.length && (
        <Quiet>{`These are the latest ${actions.length} of ${count(action_count)}. “ops actions” lists them all.`}</Quiet>
      )}
    </Card>
  );
}
