/** The two stats screens, daily and practice: the streaks and the tracks' cards, and for daily play the tree and times. */

import { api } from '../device/api.js';
import { address, config } from '../device/config.js';
import { Tree } from '../tree/Tree.jsx';
import { ICONS, Icon } from '../ui/controls.jsx';
import { t } from '../wording/words.js';
import { Bests } from './Bests.jsx';
import { LampChain } from './gauges.jsx';
import { Level } from './Level.jsx';
import { RecentTimes } from './RecentTimes.jsx';
import { TrackCards } from './TrackCards.jsx';
import stylesheet from './stats.css';

/** @import { Me } from '../device/types.js' */
/** @import { Totals } from './TrackCards.jsx' */

/** @typedef {{tracks: Totals[], all: Totals, perfect_streak: number, best_perfect_streak: number}} Stats */

/** A number in any script, with the marks between its groups of digits. */
const NUMBER = /(\p{Nd}(?:.?\p{Nd})*)/u;

/** @param {string} phrase */
const withNumberLarge = (phrase) => phrase.split(NUMBER).map((part, place) => (place % 2 ? <b>{part}</b> : part));

/**
 * A streak of 0 is never shown or remarked on: the best one stands in its place.
 * @param {{kind: 'streak' | 'perfects', current: number, best: number}} props
 */
function Streak({ kind, current, best }) {
  const key = `stats-${kind}`;
  const count = current || best;
  return (
    <section class="streak">
      <h2>
        <Icon path={kind === 'perfects' ? ICONS.star : ICONS.flame} />
        {t(best && !current ? `${key}-best` : key)}
      </h2>
      <p class="streak-count">{count ? withNumberLarge(t(`${key}-count`, { count })) : t(`${key}-first`)}</p>
      <LampChain count={count} ofStars={kind === 'perfects'} />
      <p class="muted small">{current && best > current ? t('stats-best', { count: best }) : t(`${key}-meaning`)}</p>
    </section>
  );
}

/** @param {{kind: 'daily' | 'practice', href: string | null}} props */
function Invitation({ kind, href }) {
  return (
    <section class="stats-invitation">
      <h2>{t(`stats-empty-${kind}`)}</h2>
      <p class="muted">{t(`stats-empty-${kind}-why`)}</p>
      {href && (
        <a class="button primary" href={href}>
          {t(`stats-empty-${kind}-action`)}
        </a>
      )}
    </section>
  );
}

/** @param {{kind: 'daily' | 'practice'}} props */
function Heading({ kind }) {
  return (
    <div class="screen-head">
      <h1 tabIndex={-1} aria-label={kind === 'practice' ? t('stats-practice-title') : undefined}>
        {t('stats-title')}
      </h1>
      {config.practice && (
        <nav class="kinds" aria-label={t('stats-kinds')}>
          <a class="button" href="#stats" aria-current={kind === 'daily' ? 'page' : undefined}>
            {t('stats-daily')}
          </a>
          <a class="button" href="#practice-stats" aria-current={kind === 'practice' ? 'page' : undefined}>
            {t('screen-practice')}
          </a>
        </nav>
      )}
    </div>
  );
}

/** The tree, over the level. @param {{me: Me}} props */
function Garden({ me }) {
  return (
    <section class="slab garden">
      <div class="garden-head">
        <h2>{t('tree-title')}</h2>
        <p class="muted">{t('tree-lamps', { count: me.tree?.length ?? 0 })}</p>
      </div>
      <Tree me={me} />
      <div class="garden-ground">
        {!!me.xp && <Level xp={me.xp} />}
        <p class="muted">{t('tree-key')}</p>
      </div>
    </section>
  );
}

/**
 * The streak is taken from `me`, which counts a win that is still being saved.
 * @param {{me: Me, data: Stats & {recent: import('./RecentTimes.jsx').Solve[], bests?: import('./Bests.jsx').Best[]}}} props
 */
function DailyStats({ me, data }) {
  return (
    <div class="stack stats">
      <Heading kind="daily" />
      {me.tree && <Garden me={me} />}
      <div class="slab streaks">
        <Streak kind="streak" current={me.streak} best={Math.max(me.best_streak, me.streak)} />
        <Streak kind="perfects" current={data.perfect_streak} best={data.best_perfect_streak} />
      </div>
      {data.all.solved ? (
        <TrackCards kind="daily" tracks={data.tracks} all={data.all} />
      ) : (
        <Invitation kind="daily" href={me.today ? null : address('/play')} />
      )}
      {!!data.bests?.length && <Bests bests={data.bests} />}
      {data.recent.length > 0 && <RecentTimes solves={data.recent} />}
    </div>
  );
}

/** @param {{data: Stats}} props */
function PracticeStats({ data }) {
  return (
    <div class="stack stats">
      <Heading kind="practice" />
      <div class="slab streaks">
        <Streak kind="perfects" current={data.perfect_streak} best={data.best_perfect_streak} />
      </div>
      {data.all.solved ? (
        <>
          <p class="muted small">{t('stats-practice-lead')}</p>
          <TrackCards kind="practice" tracks={data.tracks} all={data.all} />
        </>
      ) : (
        <Invitation kind="practice" href="#practice" />
      )}
    </div>
  );
}

/** @param {string} path */
const fetcher = (path) => (/** @type {string} */ player) => api('GET', path, undefined, { player });

export const daily = { stylesheet, fetchFor: fetcher('/api/stats'), Content: DailyStats };
export const practice = { stylesheet, fetchFor: fetcher('/api/practice/stats'), Content: PracticeStats };
