/** A list of operators' changes, each with its reason and, where it is allowed, a way to undo it. */

import { Button } from '../ui/controls.jsx';
import { ops } from './api.js';
import { CORRECTIONS } from './corrections.jsx';
import { count, fullDay, moment } from './format.js';
import { OFFERED } from './HoldoutCard.jsx';
import { PlayerLink, Quiet } from './parts.jsx';
import { usePage } from './state.js';

/** @import { Action } from './types.js' */

const BOARD_CHANGES = { reroll: 'Reroll', set_board: 'Special board for' };

/** What was done, up to the player's name. @param {Action} action */
function describe({ kind, day, flag, percent, percent_before, parts }) {
  if (kind === 'erase') return 'Erased a player';
  if (kind === 'flag')
    return `${flag === OFFERED ? 'New users offered the game' : 'Flag'} from ${percent_before}% to ${percent}%`;
  if (kind === 'exclude_suspects') return `Exclude the audit’s suspects, ${count(parts)} in all`;
  if (kind === 'reroll' || kind === 'set_board') return `${BOARD_CHANGES[kind]} ${fullDay(day)}`;
  return `${CORRECTIONS[kind].action} ${fullDay(day)} for `;
}

/** @param {string | null} actor */
const by = (actor) => (actor ? `, by ${actor}` : '');

/** @param {{actions: Action[]}} props */
export function ActionList({ actions }) {
  return (
    <ul class="entries" tabIndex={0} aria-label="Changes">
      {actions.map((action) => (
        <Entry key={action.id} action={action} />
      ))}
    </ul>
  );
}

/** @param {{action: Action}} props */
function Entry({ action }) {
  const { today } = usePage();
  const { id, player, name, actor, reason, done_at, undone_at, undo_actor, undo_reason } = action;
  return (
    <li>
      <div>
        <p>
          {describe(action)}
          {player && <PlayerLink id={player} name={name} />}
        </p>
        <Quiet>{`Action ${id}, ${moment(done_at, today)}${by(actor)}. ${reason}`}</Quiet>
        {undone_at && <Quiet>{`Undone ${moment(undone_at, today)}${by(undo_actor)}. ${undo_reason}`}</Quiet>}
      </div>
      {undone_at ? <span class="tag">Undone</span> : <UndoButton action={action} />}
    </li>
  );
}

/**
 * Support may undo a correction. An admin may also undo the flag, the suspects' exclusion, and a board whose day is still to come.
 * @param {{action: Action}} props
 */
function UndoButton({ action }) {
  const { ask, role, newest_day } = usePage();
  const mayUndo =
    action.kind in CORRECTIONS ||
    (role === 'admin' && (['flag', 'exclude_suspects'].includes(action.kind) || action.day > newest_day));
  if (!mayUndo) return null;
  const title = `Undo action ${action.id}`;
  const undo = () =>
    ask({
      title,
      text: `This takes back “${describe(action)}${action.name ?? ''}”. It stays on the record, marked as undone.${action.flag === OFFERED ? ' It begins a new period of the hold-out, and whoever is let in keeps the game.' : ''}`,
      action: 'Undo',
      change: (request) => ops('POST', `actions/${action.id}/undo`, request),
    });
  return (
    <Button kind="quiet" aria-label={title} onClick={undo}>
      Undo
    </Button>
  );
}
