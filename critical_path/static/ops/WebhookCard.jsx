/** Whether the host's webhook is getting its events, and an admin's way to resume it. */

import { useState } from 'preact/hooks';

import { ops } from './api.js';
import { count, duration, moment } from './format.js';
import { Card, Failure, InlineForm, Quiet, Stats, Warning } from './parts.jsx';
import { usePage, useRead } from './state.js';

/**
 * @typedef {object} Webhook
 * @property {'sending' | 'failing' | 'paused' | 'stopped'} state
 * @property {number} backlog
 * @property {number} oldest_s
 * @property {string | null} failure
 * @property {string | null} failed_at
 * @property {string | null} paused_until
 */

const STATES = { sending: 'Sending', failing: 'Failing', paused: 'Paused', stopped: 'Stopped' };

/** @param {Webhook} webhook @param {string} today */
function reasonOf({ state, failure, failed_at, paused_until }, today) {
  const when = moment(failed_at ?? '', today);
  if (state === 'stopped')
    return `The receiver asked us to stop (${failure}, ${when}). Every event is kept until an admin resumes sending.`;
  if (paused_until)
    return `The receiver asked us to slow down (${failure}, ${when}). Sending goes on at ${moment(paused_until, today)}.`;
  return `The latest post failed (${failure}, ${when}). Each event is tried again, after a longer wait each time.`;
}

/** It draws nothing on a game that has no webhook. */
export function WebhookCard() {
  const { revision, role, today } = usePage();
  const [resumes, setResumes] = useState(0);
  const { answer, error } = useRead('webhook', revision, resumes);
  /** @type {Webhook | null | undefined} */
  const webhook = answer?.webhook;
  if (!webhook && !error) return null;
  const resume = () => ops('POST', 'webhook/resume').then(() => setResumes((last) => last + 1));
  return (
    <Card title="Webhook" note="Events that the host's receiver has not yet taken.">
      <Failure error={error} />
      {webhook && (
        <Stats
          figures={[
            ['State', STATES[webhook.state]],
            ['Waiting', count(webhook.backlog)],
            ['Oldest', duration(webhook.backlog ? webhook.oldest_s : null)],
          ]}
        />
      )}
      {webhook && webhook.state !== 'sending' && <Warning>{reasonOf(webhook, today)}</Warning>}
      {webhook && role === 'admin' && (
        <InlineForm action={webhook.state === 'stopped' ? 'Resume sending' : 'Retry now'} submit={resume}>
          <Quiet>Sends every waiting event again, without its wait.</Quiet>
        </InlineForm>
      )}
    </Card>
  );
}
