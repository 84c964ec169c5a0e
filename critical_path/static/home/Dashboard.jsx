/** The dashboard: the tile that leads into today's board, and the ways to the other screens. */

import { RecoveryOffer } from '../accounts/RecoveryOffer.jsx';
import { Artwork } from '../board/Artwork.jsx';
import { track } from '../device/analytics.js';
import { address, config } from '../device/config.js';
import { passOnMe } from '../device/session.js';
import { addDays } from '../engine/score.js';
import { openDayText } from '../results/open-day.js';
import { comparisonText } from '../results/outcome.js';
import { StarRow } from '../results/StarRow.jsx';
import { Chip, ICONS, Icon, Notice } from '../ui/controls.jsx';
import { usePart } from '../ui/part.js';
import { clockTime, localTime, longDay, monthDay } from '../ui/time.js';
import { t } from '../wording/words.js';

/** @import { Me, Result, View } from '../device/types.js' */

const loadTree = () => import('../tree/Tree.jsx');

const ONWARD = 'M9.5 5l7 7-7 7';
const MENU_ICONS = {
  stats: 'M6 19v-6M12 19V5M18 19v-9',
  practice: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  settings:
    'M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M9.5 13.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
};

/** @param {{screen: keyof typeof MENU_ICONS, name: string}} props */
function MenuLink({ screen, name }) {
  return (
    <a class="card" href={`#${screen}`}>
      <Icon path={MENU_ICONS[screen]} />
      <span>
        <b>{name}</b> <span class="muted small">{t(`home-about-${screen}`)}</span>
      </span>
      <Icon path={ONWARD} />
    </a>
  );
}

/** @param {{result: Result}} props */
function Outcome({ result: { elapsed_ms, stars, comparison } }) {
  if (elapsed_ms === null) return <p>{t('result-restored')}</p>;
  return (
    <>
      <p class="today-time">
        <b>{clockTime(elapsed_ms)}</b>
        <StarRow earned={stars ?? 0} />
      </p>
      {comparison && <p>{comparisonText(comparison)}</p>}
    </>
  );
}

/** The player's own tree, from their first win on. @param {{me: Me}} props */
function Picture({ me }) {
  const { part, failure } = usePart(!!me.tree && loadTree);
  if (me.tree && !failure) return <div class="today-art today-tree">{part && <part.Tree me={me} />}</div>;
  return (
    <div class="today-art">
      <Artwork lit={!!me.today} />
    </div>
  );
}

/** @param {{me: Me, view: View}} props */
function TodayTile({ me, view: { resumable, save } }) {
  const state = me.today ? 'done' : resumable ? 'playing' : 'ready';
  function onClick() {
    track('tile_tapped', { is_played_today: !!me.today });
    if (!me.stale) passOnMe();
  }
  return (
    <section class="today" data-scheme="dark">
      <Picture me={me} />
      <div class="today-words">
        <p class="eyebrow">{longDay(me.day)}</p>
        <h1 id="today-title" tabIndex={-1}>
          {t(state === 'playing' ? 'embed-playing' : `screen-${state}`)}
        </h1>
        <div class="today-details">
          {me.today ? <Outcome result={me.today} /> : <p>{t(resumable ? 'home-playing-lead' : 'embed-about')}</p>}
        </div>
        <div class="row">
          {me.streak > 0 && <Chip icon={ICONS.flame}>{t('common-streak', { days: me.streak })}</Chip>}
          {!!me.xp && <Chip icon={ICONS.bolt}>{t('common-xp', { total: me.xp })}</Chip>}
          {save === 'saving' && <span class="small">{t('save-saving')}</span>}
        </div>
        <a class="button primary" href={address('/play')} aria-describedby="today-title" onClick={onClick}>
          {t(`home-${state}-action`)}
        </a>
      </div>
    </section>
  );
}

/** @param {Me} me @param {string} day */
const unfinishedText = (me, day) =>
  day === addDays(me.day, -1) ? t('home-yesterday') : t('home-other-day', { date: monthDay(day) });

/** @param {{me: Me, view: View}} props The view is what the game's page would show now. */
export function Dashboard({ me, view }) {
  return (
    <div class="dashboard">
      <TodayTile me={me} view={view} />
      <p class="muted small next-board">{t('common-next-board', { time: localTime(me.next_day_at) })}</p>
      <div class="stack home-notes" role="status">
        {me.stale && <Notice>{t('home-stale')}</Notice>}
        {me.also_open && <Notice>{openDayText(me)}</Notice>}
        {view.unfinished && view.unfinished !== me.also_open && <Notice>{unfinishedText(me, view.unfinished)}</Notice>}
      </div>
      <nav class="menu" aria-label={t('home-menu')}>
        <MenuLink screen="stats" name={t('stats-title')} />
        {config.practice && <MenuLink screen="practice" name={t('screen-practice')} />}
        <MenuLink screen="settings" name={t('settings-title')} />
      </nav>
      <RecoveryOffer me={me} />
    </div>
  );
}
