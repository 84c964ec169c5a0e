/** Looking up a player, and putting their days right. */

import { useEffect, useState } from 'preact/hooks';

import { Button } from '../ui/controls.jsx';
import { Field } from '../ui/Form.jsx';
import { ActionList } from './ActionList.jsx';
import { ops } from './api.js';
import { timeCell } from './cells.jsx';
import { CorrectionButton, questionFor } from './corrections.jsx';
import { count, daysUntil, shortDay } from './format.js';
import { Card, Failure, InlineForm, PlayerLink, Quiet, Row, Stats, Table, useFocus } from './parts.jsx';
import { usePage, useRead } from './state.js';

/** @import { Account, PlayedDay, Profile } from './types.js' */
/** @typedef {{players: Account[], total: number}} Found */

const DAYS_LISTED = 35;

export function PlayerCard() {
  const { openedPlayer, openPlayer } = usePage();
  const [found, setFound] = useState(/** @type {Found | null} */ (null));
  // The list goes when a player is opened, or it would show them again after their erasure.
  useEffect(() => void (openedPlayer && setFound(null)), [openedPlayer]);
  /** @param {Record<string, string>} values */
  async function search({ q }) {
    const answer = await ops('GET', `players?${new URLSearchParams({ q })}`);
    setFound(answer);
    openPlayer(answer.total === 1 ? answer.players[0].id : null);
  }
  return (
    <Card title="Player" note="Look a player up to answer their ticket, restore a day or exclude a time.">
      <InlineForm action="Look up" submit={search}>
        <Field label="Name, ID or the host’s sub" type="search" name="q" required autocomplete="off" />
      </InlineForm>
      {openedPlayer ? <OpenedPlayer key={openedPlayer.id} id={openedPlayer.id} /> : found && <Matches {...found} />}
    </Card>
  );
}

/** @param {Account} account */
const about = ({ id, host_subject, created_at }) =>
  `${id} · ${host_subject === null ? 'local account' : `host’s ${host_subject}`} · since ${created_at.slice(0, 10)}`;

/** @param {Found} props */
function Matches({ players, total }) {
  if (!total) return <p role="status">No player matches.</p>;
  const more = ` Only ${players.length} are listed: type more of the name, or an ID or the host’s sub.`;
  return (
    <>
      <p role="status">{`${count(total)} players match.${total > players.length ? more : ''}`}</p>
      <ul class="entries">
        {players.map((player) => (
          <li key={player.id}>
            <div>
              <PlayerLink id={player.id} name={player.name} />
              <Quiet>{about(player)}</Quiet>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Looking the same player up again reads them again. @param {{id: string}} props */
function OpenedPlayer({ id }) {
  const { revision, openedPlayer } = usePage();
  const { answer, error } = useRead(`players/${id}`, revision, openedPlayer);
  if (error) return <Failure error={error} />;
  return answer && <PlayerProfile {...answer} />;
}

/** @param {Profile} props */
function PlayerProfile({ player, today, streak, best_streak, xp, time_zone, answers, days, actions }) {
  const { ask, openedPlayer, role } = usePage();
  const played = new Map(days.map((each) => [each.day, each]));
  const recent = daysUntil(today, DAYS_LISTED);
  const listed = [...new Set([...recent, ...played.keys()])].sort().reverse();
  /** @param {Record<string, string>} values */
  const restore = ({ day }) => questionFor({ kind: 'restore', player: player.id, name: player.name, day }).then(ask);
  return (
    <>
      <div>
        <h4 tabIndex={-1} ref={useFocus(openedPlayer)}>
          <bdi>{player.name}</bdi>
        </h4>
        <Quiet>{about(player)}</Quiet>
      </div>
      <Stats
        figures={[
          ['Streak', count(streak)],
          ['Best streak', count(best_streak)],
          ['XP', count(xp)],
        ]}
      />
      <Answers answers={answers} zone={time_zone} />
      <DayStrip days={recent} played={played} />
      <Table label="Days" headings={['Day', 'Time', 'State', 'Change']}>
        {listed.map((day) => (
          <DayRow key={day} account={player} day={day} played={played.get(day)} />
        ))}
      </Table>
      <InlineForm action="Restore" submit={restore}>
        <Field label="Another day" type="date" name="day" max={today} required />
      </InlineForm>
      {actions.length > 0 && <ActionList actions={actions} />}
      {role === 'admin' && <EraseButton {...player} />}
    </>
  );
}

/** @param {{answers: Profile['answers'], zone: string}} props */
function Answers({ answers, zone }) {
  return (
    <>
      <dl class="answers">
        {answers.map(({ question, sentences }) => (
          <div key={question}>
            <dt>{question}</dt>
            <dd>{sentences.join(' ')}</dd>
          </div>
        ))}
      </dl>
      <Quiet>
        {zone === 'UTC'
          ? 'These times are in UTC, since no other zone is known.'
          : `These times are in their own zone, ${zone}.`}
      </Quiet>
    </>
  );
}

/** @param {Account} account */
function EraseButton({ id, name }) {
  const { ask, openPlayer } = usePage();
  const erase = () =>
    ask({
      title: `Erase ${name}`,
      text: 'This deletes their account, days, XP and reminders, and cannot be undone. The reason stays on the record, so do not name them in it.',
      action: 'Erase for good',
      change: (request) => ops('POST', `players/${id}/erase`, request).then(() => openPlayer(null)),
    });
  return (
    <div>
      <Button onClick={erase}>Erase this player</Button>
    </div>
  );
}

/**
 * The last five weeks at a glance. The table says the same in words.
 * @param {{days: string[], played: Map<string, PlayedDay>}} props
 */
function DayStrip({ days, played }) {
  return (
    <div class="strip" aria-hidden="true">
      {days.map((day) => {
        const kind = played.get(day)?.route ? 'won' : played.has(day) ? 'started' : 'missed';
        return <span class={kind} title={`${shortDay(day)}: ${kind}`} />;
      })}
    </div>
  );
}

/** @param {{account: Account, day: string, played?: PlayedDay}} props */
function DayRow({ account, day, played }) {
  const target = { player: account.id, name: account.name, day };
  if (!played?.route) {
    const restore = <CorrectionButton kind="restore" {...target} />;
    return <Row cells={[day, '–', played ? 'Started only' : 'Not played', restore]} />;
  }
  if (typeof played.elapsed_ms !== 'number') {
    return (
      <Row
        cells={[day, '–', { import: 'Imported', erased: 'Won before an erasure' }[played.route] ?? 'Restored', '']}
      />
    );
  }
  const state = played.excluded ? 'Excluded' : played.ranked ? `Won by ${played.route}` : 'Too quick to rank';
  const change = <CorrectionButton kind={played.excluded ? 'include' : 'exclude'} {...target} />;
  return <Row cells={[day, timeCell(Math.floor(played.elapsed_ms / 1000)), state, change]} />;
}
