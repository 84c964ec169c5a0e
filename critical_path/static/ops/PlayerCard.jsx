/** Looking up a player, and putting their days right. */

import { useState } from 'preact/hooks';

import { Field } from '../ui/Form.jsx';
import { clockTime } from '../ui/time.js';
import { ActionList } from './ActionList.jsx';
import { ops } from './api.js';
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
  /** @param {Record<string, string>} values */
  async function search({ q }) {
    const answer = await ops('GET', `players?${new URLSearchParams({ q })}`);
    setFound(answer);
    openPlayer(answer.total === 1 ? answer.players[0].id : null);
  }
  return (
    <Card title="Player" note="Restore a day, or exclude a time. Every change can be undone.">
      <InlineForm action="Look up" submit={search}>
        <Field label="Name or ID" type="search" name="q" required autocomplete="off" />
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
function PlayerProfile({ player, today, streak, best_streak, xp, days, actions }) {
  const { ask, openedPlayer } = usePage();
  const played = new Map(days.map((each) => [each.day, each]));
  const recent = daysUntil(today, DAYS_LISTED);
  const listed = [...new Set([...recent, ...played.keys()])].sort().reverse();
  /** @param {Record<string, string>} values */
  const restore = ({ day }) => questionFor({ kind: 'restore', player: player.id, name: player.name, day }).then(ask);
  return (
    <>
      <div>
        <h3 tabIndex={-1} ref={useFocus(openedPlayer)}>
          <bdi>{player.name}</bdi>
        </h3>
        <Quiet>{about(player)}</Quiet>
      </div>
      <Stats
        figures={[
          ['Streak', count(streak)],
          ['Best streak', count(best_streak)],
          ['XP', count(xp)],
        ]}
      />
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
    </>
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
  return <Row cells={[day, clockTime(played.elapsed_ms), state, change]} />;
}
