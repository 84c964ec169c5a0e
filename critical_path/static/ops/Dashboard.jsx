/** The unlocked page. It holds the state that the sections share, and `Sections` says which goes where. */

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

import { Button } from '../ui/controls.jsx';
import { longDay } from '../ui/time.js';
import { isShutOut, lock } from './api.js';
import { useChangeDialog } from './ChangeDialog.jsx';
import { Failure, Gate, useFocus } from './parts.jsx';
import { SectionLinks, Sections } from './Sections.jsx';
import { PageContext, usePage, useRead } from './state.js';

/** @import { ComponentChildren } from 'preact' */

export function Dashboard() {
  const [revision, setRevision] = useState(0);
  const [failedChange, setFailedChange] = useState(/** @type {Error | undefined} */ (undefined));
  const [days, setDays] = useState(30);
  const [openedPlayer, setOpenedPlayer] = useState(/** @type {{id: string} | null} */ (null));
  // These are two requests, so that the safety switch never waits for the figures.
  const state = useRead('state', revision);
  const figures = useRead(`figures?days=${days}`, revision);

  /** @param {Error} [failure] Why a change failed, when its dialog is no longer there to say so. */
  function refresh(failure) {
    setFailedChange(failure);
    setRevision((last) => last + 1);
  }
  const { ask, dialog } = useChangeDialog(refresh);

  const shutOut = isShutOut(state.error) || isShutOut(figures.error);
  useEffect(() => void (shutOut && lock()), [shutOut]);

  if (shutOut || !(state.answer || state.error)) return null;
  if (!state.answer) {
    return (
      <Gate>
        <Failure error={state.error} />
        <Button onClick={() => refresh()}>Try again</Button>
      </Gate>
    );
  }
  const openPlayer = (/** @type {string | null} */ id) => setOpenedPlayer(id ? { id } : null);
  return (
    <PageContext.Provider value={{ ...state.answer, revision, ask, openedPlayer, openPlayer }}>
      <Masthead>
        <div class="field">
          <select
            aria-label="Span of the figures"
            value={days}
            onChange={(event) => setDays(+event.currentTarget.value)}
          >
            {[7, 30, 45].map((span) => (
              <option value={span}>Last {span} days</option>
            ))}
          </select>
        </div>
        <Button onClick={() => refresh()}>Refresh</Button>
        <Button kind="quiet" onClick={lock}>
          Lock
        </Button>
      </Masthead>
      <SectionLinks />
      {failedChange ? <FailedChange error={failedChange} /> : <Failure error={state.error ?? figures.error} />}
      <Sections figures={figures.answer} span={days} />
      {dialog}
    </PageContext.Provider>
  );
}

/** @param {{children: ComponentChildren}} props */
function Masthead({ children }) {
  const { today, actor, role, version } = usePage();
  return (
    <header class="row masthead">
      <div>
        <p class="eyebrow">{longDay(today)}</p>
        <h1 tabIndex={-1} ref={useFocus()}>
          Operations
        </h1>
        <p class="muted small">
          You are <b>{actor}</b>, with the {role} role. This is version {version}.
        </p>
      </div>
      <div class="row">{children}</div>
    </header>
  );
}

/**
 * It scrolls into view, because the operator is looking at the section where they made the change.
 * @param {{error: Error}} props
 */
function FailedChange({ error }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => void ref.current?.scrollIntoView({ block: 'center' }), [error]);
  return (
    <div ref={ref}>
      <Failure error={error} />
    </div>
  );
}
