/** The coming week: each board drawn with its measures, and the ways to replace one. */

import { useState } from 'preact/hooks';

import { Button } from '../ui/controls.jsx';
import { Field } from '../ui/Form.jsx';
import { longDay } from '../ui/time.js';
import { ops } from './api.js';
import { BoardPicture } from './BoardPicture.jsx';
import { fullDay, inWords, shortDay } from './format.js';
import { Card, Failure, Quiet } from './parts.jsx';
import { usePage, useRead } from './state.js';

/** @import { ComingBoard, Question } from './types.js' */

export function WeekCard() {
  const { answer, error } = useRead('boards', usePage().revision);
  const [solved, setSolved] = useState(false);
  /** @type {ComingBoard[] | undefined} */
  const boards = answer?.boards;
  const note =
    'Only admins see these. A board is final from 5 minutes before its day opens anywhere. A hard moment is one at ' +
    'which walls and settled neighbours prove nothing. Depth is the longest chain of tiles in which each is a reason ' +
    'for the next. Winding is how far the pipes wander from the source, where 1 means no detour.';
  return (
    <Card title="Coming week" note={note}>
      <label class="tick">
        <input type="checkbox" checked={solved} onChange={(event) => setSolved(event.currentTarget.checked)} />
        Show them solved
      </label>
      <Failure error={error} />
      {boards?.length === 0 && <Quiet>No coming day is stored yet. Is a worker running the jobs?</Quiet>}
      {!!boards?.length && (
        <ul class="week">
          {boards.map((board) => (
            <ComingDay key={board.day} board={board} solved={solved} />
          ))}
        </ul>
      )}
    </Card>
  );
}

/** @param {{board: ComingBoard, solved: boolean}} props */
function ComingDay({ board, solved }) {
  const { ask } = usePage();
  const { day, size, character, from_pool, net_id, solution } = board;
  return (
    <li>
      <div>
        <h4>{longDay(day)}</h4>
        <Quiet>{`${character ? inWords(character) : 'Special'} · ${size}×${size}${from_pool ? ' · from the pool' : ''}`}</Quiet>
      </div>
      <BoardPicture
        netId={(solved && solution) || net_id}
        size={size}
        label={`The board of ${shortDay(day)}, ${solved ? 'solved' : 'as dealt'}`}
      />
      <Measures {...board} />
      <code>{net_id}</code>
      <div class="row">
        <Button aria-label={`Reroll for ${shortDay(day)}`} onClick={() => ask(rerollQuestion(board))}>
          Reroll
        </Button>
        <Button kind="quiet" aria-label={`Set board for ${shortDay(day)}`} onClick={() => ask(setBoardQuestion(board))}>
          Set board
        </Button>
      </div>
    </li>
  );
}

/** @param {ComingBoard} props */
function Measures({ hardest_technique, hard_moments, depth, winding, min_taps }) {
  const rows = Object.entries({
    Hardest: hardest_technique && inWords(hardest_technique),
    'Hard moments': hard_moments,
    Depth: depth,
    Winding: winding?.toFixed(2),
    'Fewest taps': min_taps,
  });
  return (
    <dl>
      {rows.map(([name, value]) => (
        <>
          <dt>{name}</dt>
          <dd>{value ?? '–'}</dd>
        </>
      ))}
    </dl>
  );
}

/** @param {ComingBoard} board @returns {Question} */
function rerollQuestion({ day, net_id }) {
  return {
    title: `Reroll ${fullDay(day)}`,
    text: 'The day gets a new board of its weekday’s character. That takes a few seconds.',
    action: 'Reroll',
    change: (request) => ops('POST', `boards/${day}/reroll`, { ...request, replaces: net_id }),
  };
}

/** @param {ComingBoard} board @returns {Question} */
function setBoardQuestion({ day, size, net_id }) {
  const help = `“${size}x${size}:”, then one hex digit a tile.`;
  return {
    title: `Set the board of ${fullDay(day)}`,
    text: `It must be ${size}×${size}, have one solution and need no guess. A solved one is dealt afresh.`,
    action: 'Set board',
    details: (
      <Field label="Net ID" help={help} name="board" required autocomplete="off" spellcheck={false} data-autofocus />
    ),
    change: (request, { board }) => ops('PUT', `boards/${day}`, { ...request, net_id: board, replaces: net_id }),
  };
}
