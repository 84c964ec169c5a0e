/** The page's parts, one for each kind of reader, and which role sees which. */

import { Alerts } from './Alerts.jsx';
import { AuditCard } from './AuditCard.jsx';
import { CharactersCard, PastBoardsCard } from './board-figures.jsx';
import { CohortsCard, LostStreaksCard } from './cohort-figures.jsx';
import { FlagCard } from './FlagCard.jsx';
import { HoldoutCard } from './HoldoutCard.jsx';
import { JobsCard } from './JobsCard.jsx';
import { Quiet, anchorOf } from './parts.jsx';
import { FunnelCard, Headline, PlayersCard, ReturnCard, TimesCard } from './play-figures.jsx';
import { PlayerCard } from './PlayerCard.jsx';
import { RecordCard } from './RecordCard.jsx';
import { usePage, useRead } from './state.js';
import { WebhookCard } from './WebhookCard.jsx';
import { WeekCard } from './WeekCard.jsx';
import { ProvisionalCard, WaitingCard } from './win-figures.jsx';

/** @import { Figures } from './types.js' */
/** @typedef {{figures?: Figures, span: number}} Props `span` is how many days the figures cover. */

const WORKING = { title: 'Is it working for us?', Content: Working };
const HEALTHY = { title: 'Is it healthy?', Content: Healthy };
const HELP = { title: 'Help a player', Content: Help };
const COMING = { title: 'The coming boards', Content: WeekCard };

/** Each role's own work comes first. */
const PARTS = {
  analyst: [WORKING, HEALTHY],
  support: [HELP, HEALTHY, WORKING],
  admin: [WORKING, HEALTHY, HELP, COMING],
};

export function SectionLinks() {
  return (
    <nav class="row" aria-label="Sections">
      {PARTS[usePage().role].map(({ title }) => (
        <a href={`#${anchorOf(title)}`}>{title}</a>
      ))}
    </nav>
  );
}

/** @param {Props} props */
export function Sections({ figures, span }) {
  return (
    <>
      {figures ? <Alerts incidents={figures.incidents} jobAges={figures.job_ages_s} /> : <Quiet>Counting…</Quiet>}
      {PARTS[usePage().role].map(({ title, Content }) => (
        <div class="stack part" key={title}>
          <h2 id={anchorOf(title)} tabIndex={-1}>
            {title}
          </h2>
          <Content figures={figures} span={span} />
        </div>
      ))}
    </>
  );
}

/** @param {Props} props */
function Working({ figures, span }) {
  const { revision } = usePage();
  const cohorts = useRead('cohorts', revision);
  const boards = useRead(`past-boards?days=${span}`, revision);
  return (
    <>
      {figures && <Headline {...figures} />}
      <HoldoutCard />
      {figures && (
        <div class="pairs">
          <PlayersCard {...figures} />
          <FunnelCard {...figures} />
          <ReturnCard {...figures} />
          <LostStreaksCard {...cohorts} />
        </div>
      )}
      <CohortsCard {...cohorts} />
      <div class="pairs">
        {figures && <TimesCard {...figures} />}
        <CharactersCard {...boards} />
      </div>
      <PastBoardsCard {...boards} />
    </>
  );
}

/** @param {Props} props */
function Healthy({ figures }) {
  const { role } = usePage();
  return (
    <div class="pairs">
      {figures && <ProvisionalCard {...figures} />}
      {figures && <WaitingCard {...figures} />}
      <FlagCard />
      <JobsCard ages={figures?.job_ages_s} />
      {role !== 'analyst' && <WebhookCard />}
      {role === 'admin' && <AuditCard />}
    </div>
  );
}

function Help() {
  return (
    <>
      <PlayerCard />
      <RecordCard />
    </>
  );
}
