/** The order of the page's sections, and who sees which. */

import { Quiet, anchorOf } from './parts.jsx';
import { Alerts } from './Alerts.jsx';
import { AuditCard } from './AuditCard.jsx';
import { FlagCard } from './FlagCard.jsx';
import { JobsCard } from './JobsCard.jsx';
import { FunnelCard, Headline, PlayersCard, ReturnCard, TimesCard } from './play-figures.jsx';
import { PlayerCard } from './PlayerCard.jsx';
import { RecordCard } from './RecordCard.jsx';
import { WebhookCard } from './WebhookCard.jsx';
import { WeekCard } from './WeekCard.jsx';
import { ProvisionalCard, WaitingCard } from './win-figures.jsx';
import { usePage } from './state.js';

/** @import { Figures } from './types.js' */

const LINKS = {
  support: ['Player', 'Flag', 'Jobs', 'Record'],
  admin: ['Player', 'Audit', 'Flag', 'Jobs', 'Coming week', 'Record'],
};

export function SectionLinks() {
  return (
    <nav class="row" aria-label="Sections">
      {LINKS[usePage().role].map((title) => (
        <a href={`#${anchorOf(title)}`}>{title}</a>
      ))}
    </nav>
  );
}

/** @param {{figures?: Figures}} props */
export function Sections({ figures }) {
  const isAdmin = usePage().role === 'admin';
  return (
    <>
      {figures ? <Overview figures={figures} /> : <Quiet>Counting…</Quiet>}
      <div class="pairs">
        <PlayerCard />
        {isAdmin && <AuditCard />}
        <FlagCard />
        <JobsCard ages={figures?.job_ages_s} />
        <WebhookCard />
      </div>
      {isAdmin && <WeekCard />}
      <RecordCard />
    </>
  );
}

/** @param {{figures: Figures}} props */
function Overview({ figures }) {
  const { days, times, funnel, returns, wins, incidents, job_ages_s } = figures;
  return (
    <div class="stack">
      <Alerts incidents={incidents} jobAges={job_ages_s} />
      <Headline days={days.filter(({ day }) => day <= figures.today)} times={times} wins={wins} />
      <div class="pairs">
        <PlayersCard days={days} open_days={figures.open_days} />
        <TimesCard times={times} />
        <FunnelCard funnel={funnel} />
        <ReturnCard returns={returns} />
        <ProvisionalCard days={days} />
        <WaitingCard wins={wins} />
      </div>
    </div>
  );
}
