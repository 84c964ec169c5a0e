/** The cards of a stats screen: one for each track that has been played, and one for all. */

import { clockTime } from '../ui/time.js';
import { figure, fromCatalog, t, words } from '../wording/words.js';
import { PerfectRing } from './gauges.jsx';

/**
 * @typedef {object} Totals
 * @property {string} id
 * @property {string} title
 * @property {number} solved
 * @property {number} perfect
 * @property {number | null} average_ms
 * @property {number} reworks
 * @property {number} hints
 */

/** @param {{totals: Totals, title: string, note?: string, isSum?: true}} props */
function TrackCard({ totals: { solved, perfect, average_ms, reworks, hints }, title, note, isSum }) {
  const figures = [
    [t('stats-solved'), figure(solved)],
    [t('stats-perfect'), t('stats-out-of', { part: perfect, whole: solved })],
    [t('stats-average'), clockTime(average_ms ?? 0)],
    [t('stats-reworks'), figure(reworks)],
    [t('stats-hints'), figure(hints)],
  ];
  return (
    <section class="card totals" data-sum={isSum}>
      <div class="totals-head">
        <PerfectRing share={perfect / solved} />
        <div>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          {note && <p class="muted small">{note}</p>}
        </div>
      </div>
      <dl>
        {figures.map(([name, value]) => (
          <div>
            <dt>{name}</dt> <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/**
 * A track that has not been played is only named, and a sum that would repeat the one card is left out.
 * @param {{tracks: Totals[], all: Totals, kind: 'daily' | 'practice'}} props
 */
export function TrackCards({ tracks, all, kind }) {
  /** @param {Totals} track */
  const titleOf = ({ id, title }) => (kind === 'practice' ? fromCatalog('track', id, title) : title);
  /** @param {Totals} track */
  const noteOn = ({ id }) => (kind === 'daily' && words.has(`stats-days-${id}`) ? t(`stats-days-${id}`) : undefined);
  const played = tracks.filter(({ solved }) => solved);
  const ahead = tracks.filter(({ solved }) => !solved);
  return (
    <div class="track-cards">
      {played.map((track) => (
        <TrackCard key={track.id} totals={track} title={titleOf(track)} note={noteOn(track)} />
      ))}
      {played.every(({ solved }) => solved < all.solved) && (
        <TrackCard totals={all} title={t(`stats-all-${kind}`)} isSum />
      )}
      {ahead.length > 0 && (
        <div class="ahead small muted">
          <p>{t('stats-ahead')}</p>
          <ul>
            {ahead.map((track) => (
              <li key={track.id}>
                <b>
                  <bdi>{titleOf(track)}</bdi>
                </b>{' '}
                {noteOn(track)}
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
