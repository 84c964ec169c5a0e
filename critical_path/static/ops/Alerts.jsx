/** The open alerts, and a warning when the jobs that the page relies on have stopped. */

import { ICONS, Icon, Notice } from '../ui/controls.jsx';
import { moment } from './format.js';
import { Warning } from './parts.jsx';
import { usePage } from './state.js';

/** @import { Figures } from './types.js' */

const ALERTS_STALE_AFTER_S = 600;
const FIGURES_STALE_AFTER_S = 60;

/** @param {{incidents: Figures['incidents'], jobAges: Figures['job_ages_s']}} props */
export function Alerts({ incidents, jobAges: { alerts = Infinity, figures = Infinity } }) {
  const { today } = usePage();
  if (alerts > ALERTS_STALE_AFTER_S) {
    return <Warning>Alerts are not being checked. The figures may be old too. Is a worker running the jobs?</Warning>;
  }
  return (
    <>
      {incidents.map(({ alert, message, opened_at }) => (
        <Warning key={alert}>{`${message} Open since ${moment(opened_at, today)}.`}</Warning>
      ))}
      {!incidents.length && <Notice picture={<Icon path={ICONS.check} />}>No alert is open.</Notice>}
      {figures > FIGURES_STALE_AFTER_S && (
        <Warning>The figures are more than a minute old, because the “figures” job has not finished lately.</Warning>
      )}
    </>
  );
}
