/** The audit: the share of each day's wins that look suspect, and the suspects with their reasons. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { Button } from '../ui/controls.jsx';
import { Field } from '../ui/Form.jsx';
import { clockTime } from '../ui/time.js';
import { ops } from './api.js';
import { CorrectionButton } from './corrections.jsx';
import { count, dayRanges, daysUntil, share, shortDay } from './format.js';
import { Card, Failure, InlineForm, PlayerLink, Quiet } from './parts.jsx';
import { Columns } from './plots.jsx';
import { usePage } from './state.js';

/** @import { Action, Audit, Suspect } from './types.js' */

export function AuditCard() {
  const { actions } = usePage();
  const [progress, setProgress] = useState(/** @type {{days: string[], done: number} | null} */ (null));
  const [audits, setAudits] = useState(/** @type {Audit[]} */ ([]));
  const [failure, setFailure] = useState(/** @type {Error | null} */ (null));
  const alreadyShown = useRef(new Set());

  useLayoutEffect(() => {
    const news = actions.filter((action) => !alreadyShown.current.has(version(action)));
    // The page has only the latest actions, so what they say about a suspect is kept after they have dropped off the list.
    setAudits((shown) => shown.map((audit) => withActions(audit, news)));
    // The record does not list whom a mass exclusion touched, so the audit is run again.
    if (audits.length && news.some(({ kind }) => kind === 'exclude_suspects')) {
      auditDays(
        audits.map(({ day }) => day),
        actions,
      ).catch(setFailure);
    }
  }, [actions]);

  /** @param {Record<string, string>} values */
  async function run({ span }) {
    // The page may have been open since yesterday, so the server is asked for the date.
    const state = await ops('GET', 'state');
    await auditDays(daysUntil(state.newest_day, Number(span)), state.actions);
  }

  /**
   * A day that fails is named, and the others go on.
   * @param {string[]} days
   * @param {Action[]} earlier The actions whose effects the audit will show by itself.
   */
  async function auditDays(days, earlier) {
    alreadyShown.current = new Set(earlier.map(version));
    setFailure(null);
    const [audited, failed] = [/** @type {Audit[]} */ ([]), /** @type {string[]} */ ([])];
    let cause = '';
    for (const [done, day] of days.entries()) {
      setProgress({ days, done });
      try {
        audited.push(await ops('GET', `audit/${day}`));
      } catch (error) {
        failed.push(day);
        cause = /** @type {Error} */ (error).message;
      }
    }
    setProgress(null);
    setAudits(audited);
    if (failed.length) throw new Error(`Not audited: ${dayRanges(failed)}. ${cause}`);
  }

  return (
    <Card title="Audit" note="Replays the logs and lists suspects. It changes nothing by itself.">
      <InlineForm action="Run audit" submit={run}>
        <SpanField />
      </InlineForm>
      {progress ? <Progress {...progress} /> : audits.length > 0 && <Findings audits={audits} />}
      {failure && <Failure error={failure} />}
    </Card>
  );
}

/** An action counts as new again when it is undone. @param {Action} action */
const version = ({ id, undone_at }) => `${id} ${undone_at}`;

/**
 * The audit with each suspect excluded or not as the record says, whichever operator changed them.
 * @param {Audit} audit
 * @param {Action[]} actions Newest first.
 */
function withActions(audit, actions) {
  const ofTheDay = actions.filter(({ day, kind }) => day === audit.day && kind !== 'restore');
  const suspects = audit.suspects.map((suspect) => {
    const own = ofTheDay.filter(({ player }) => player === suspect.player);
    if (!own.length) return suspect;
    const standing = own.find((action) => !action.undone_at);
    // When every action has been undone, the suspect is as they were before the first of them.
    return { ...suspect, excluded: standing ? standing.kind === 'exclude' : own[own.length - 1].kind === 'include' };
  });
  return { ...audit, suspects };
}

function SpanField() {
  const [span, setSpan] = useState('7');
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onChange = ({ currentTarget }) => setSpan(currentTarget.value);
  return (
    <Field label="Days to audit" name="span" value={span} onChange={onChange}>
      <option value="1">Today</option>
      <option value="7">Last 7 days</option>
      <option value="30">Last 30 days</option>
    </Field>
  );
}

/** @param {{days: string[], done: number}} props */
function Progress({ days, done }) {
  return (
    <>
      <Quiet>Replaying {shortDay(days[done])}…</Quiet>
      <progress max={days.length} value={done} aria-label="Days audited" />
    </>
  );
}

/** @param {{audits: Audit[]}} props */
function Findings({ audits }) {
  const suspects = audits.reduce((sum, audit) => sum + audit.suspect_count, 0);
  const completions = audits.reduce((sum, audit) => sum + audit.completions, 0);
  const days = audits.map(({ day }) => day);
  const series = { 'Suspect share': audits.map((audit) => Math.round(1000 * (audit.suspect_share ?? 0)) / 10) };
  const entries = [...audits]
    .reverse()
    .flatMap(({ day, suspects }) =>
      suspects.map((each) => <SuspectEntry key={day + each.player} day={day} {...each} />),
    );
  const mayHaveIncluded =
    entries.length < suspects || audits.some((audit) => audit.suspects.some((each) => !each.excluded));
  return (
    <>
      <p role="status">
        {`Suspect: ${count(suspects)} of ${count(completions)} completions (${share(suspects, completions)}). `}
        {`It covers ${dayRanges(days)}.`}
      </p>
      <Columns title="Suspect share by day" across="Day" values={days} label={shortDay} series={series} unit="%" />
      {entries.length < suspects && <Quiet>Each day’s quickest are listed. “ops audit” lists them all.</Quiet>}
      {mayHaveIncluded && <ExcludeAllButton days={days} suspects={suspects} />}
      {entries.length > 0 && <ul class="entries">{entries}</ul>}
    </>
  );
}

/** @param {{days: string[], suspects: number}} props */
function ExcludeAllButton({ days, suspects }) {
  const { ask } = usePage();
  const onClick = () =>
    ask({
      title: 'Exclude all suspects',
      text: `This audit lists ${count(suspects)} for ${dayRanges(days)}. It is run again, and every time that it lists leaves other players’ comparisons. One undo in the record puts them back.`,
      action: 'Exclude all',
      change: (request) => ops('POST', 'exclude-suspects', { days, ...request }),
    });
  return (
    <Button kind="quiet" onClick={onClick}>
      Exclude all suspects
    </Button>
  );
}

/** @param {Suspect & {day: string}} props */
function SuspectEntry({ day, player, name, elapsed_ms, route, excluded, reasons }) {
  return (
    <li>
      <div>
        <p>
          <PlayerLink id={player} name={name} />
          {` · ${shortDay(day)} · ${clockTime(elapsed_ms)} by ${route}${excluded ? ' · excluded' : ''}`}
        </p>
        {Object.values(reasons).map((reason) => (
          <Quiet>{reason}</Quiet>
        ))}
      </div>
      <CorrectionButton kind={excluded ? 'include' : 'exclude'} player={player} name={name} day={day} />
    </li>
  );
}
