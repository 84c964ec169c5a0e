/** Restoring a player's day, and taking their time out of the comparisons or putting it back. */

import { Button } from '../ui/controls.jsx';
import { ops } from './api.js';
import { count, fullDay, nearDay } from './format.js';
import { Warning } from './parts.jsx';
import { usePage } from './state.js';

/** @import { Question, Refusal, RestorePreview } from './types.js' */
/** @typedef {{kind: keyof typeof CORRECTIONS, player: string, name: string, day: string}} Correction */

export const CORRECTIONS = {
  restore: {
    action: 'Restore',
    text: 'It counts for the streak and earns the base XP. The player’s own receipt would replace it.',
  },
  exclude: { action: 'Exclude', text: 'The time leaves other players’ comparisons. It keeps its XP and streak.' },
  include: { action: 'Re-include', text: 'The time counts in other players’ comparisons again.' },
};

/**
 * Before a restore, the server is asked what it would do.
 * @param {Correction} correction
 * @returns {Promise<Question | Refusal>}
 */
export async function questionFor({ kind, player, name, day }) {
  const title = `${CORRECTIONS[kind].action} ${fullDay(day)} for ${name}`;
  /** @type {Question} */
  const question = {
    title,
    ...CORRECTIONS[kind],
    change: (request) => ops('POST', 'actions', { kind, player, day, ...request }),
  };
  if (kind !== 'restore') return question;
  return ops('GET', `players/${player}/restore/${day}`).then(
    (preview) => ({ ...question, details: <RestoreEffects {...preview} /> }),
    (refusal) => ({ title, refusal }),
  );
}

/** @param {RestorePreview} props */
function RestoreEffects({ streak, streak_after, warnings }) {
  const change = streak === streak_after ? `stays at ${count(streak)}` : `goes from ${streak} to ${streak_after}`;
  return (
    <>
      <p>Their streak {change}.</p>
      {warnings.map((warning) => (
        <Warning>{warning}</Warning>
      ))}
    </>
  );
}

/** @param {Correction} correction */
export function CorrectionButton(correction) {
  const { ask, today } = usePage();
  const { action } = CORRECTIONS[correction.kind];
  return (
    <Button
      kind="quiet"
      aria-label={`${action} ${nearDay(correction.day, today)} for ${correction.name}`}
      onClick={() => questionFor(correction).then(ask)}
    >
      {action}
    </Button>
  );
}
