/** Level Select: each track is a pipe that winds through its puzzles, and a solved one is a lit lamp. */

import { StarRow } from '../results/StarRow.jsx';
import { moveFocus } from '../ui/gamepad.js';
import { figure, t } from '../wording/words.js';
import { forgetPlace, keepPlace, placeOf } from './place.js';
import { PERFECT, addressOf, firstNotYetPerfect, inPageLanguage } from './tracks.js';

export { default as stylesheet } from './level-select.css';
export { fetchTracks as fetchFor } from './tracks.js';

/** @import { Puzzle, Track } from './tracks.js' */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

addEventListener('hashchange', forgetPlace);

/**
 * The stylesheet chooses the number of columns, and older browsers cannot round in CSS. So a puzzle is told its row,
 * and whether that row runs backwards, for each number.
 * @param {number} place
 */
function positionOf(place) {
  const rows = [1, 2, 3, 4].flatMap((columns) => {
    const row = Math.floor(place / columns);
    return [
      [`--cp-row-of-${columns}`, String(row)],
      [`--cp-back-of-${columns}`, String(row % 2)],
    ];
  });
  return { '--cp-place': String(place), ...Object.fromEntries(rows) };
}

/** @param {{puzzle: Puzzle, place: number, isNext: boolean, firstFocus?: string}} props */
function Level({ puzzle: { id, title, size, stars, started }, place, isNext, firstFocus }) {
  return (
    <li
      data-solved={stars > 0 || undefined}
      data-started={started || undefined}
      data-next={isNext || undefined}
      style={positionOf(place)}
    >
      <a class="level" href={addressOf(id)} data-puzzle={id} data-size={size} data-first-focus={firstFocus}>
        <span class="level-lamp" aria-hidden="true">
          {figure(place + 1)}
        </span>
        <b dir="auto">{title}</b>
        {started && <span class="level-started">{t('practice-started')}</span>}
        <span class="level-facts muted">
          <span>{t('stats-size', { size })}</span>
          {stars ? <StarRow earned={stars} /> : <span class="visually-hidden">{t('practice-unsolved')}</span>}
        </span>
        <span class="level-wide muted">{t('practice-too-wide')}</span>
      </a>
    </li>
  );
}

/** @param {{puzzle: Puzzle}} props */
function UpNext({ puzzle: { id, title, started } }) {
  return (
    <div class="card up-next">
      <p>
        <span class="eyebrow">{t('practice-up-next')}</span>{' '}
        <b id="up-next">
          <bdi>{title}</bdi>
        </b>
      </p>
      <a class="button primary" href={addressOf(id)} data-puzzle={id} aria-describedby="up-next">
        {started ? t('screen-resume') : t('practice-next')}
      </a>
    </div>
  );
}

/** @param {Puzzle[]} puzzles */
function progressText(puzzles) {
  const solved = puzzles.filter(({ stars }) => stars).length;
  if (puzzles.every(({ stars }) => stars === PERFECT)) return t('practice-all-perfect');
  const total = puzzles.length;
  return solved ? t('practice-progress', { solved, total }) : t('practice-puzzles', { count: total });
}

/** @param {{track: Track, next?: Puzzle, focus: {puzzle?: string, top?: number}}} props */
function TrackSection({ track, next, focus }) {
  const offer = firstNotYetPerfect(track);
  return (
    <section class="track">
      <div class="screen-head">
        <h2 dir="auto">{track.title}</h2>
        <p class="muted small">{progressText(track.puzzles)}</p>
      </div>
      <ol class="slab levels">
        {track.puzzles.map((puzzle, place) => (
          <Level
            key={puzzle.id}
            puzzle={puzzle}
            place={place}
            isNext={puzzle === next}
            firstFocus={puzzle.id === focus.puzzle ? String(focus.top ?? '') : undefined}
          />
        ))}
      </ol>
      {offer && (
        <a class="button" href={addressOf(offer.id)} data-puzzle={offer.id}>
          {t('practice-not-yet-perfect', { title: offer.title })}
        </a>
      )}
    </section>
  );
}

/**
 * A puzzle that waits, else the first unsolved one past the furthest that is solved, else any that was skipped.
 * @param {Puzzle[]} puzzles
 */
function upNext(puzzles) {
  const furthest = puzzles.findLastIndex(({ stars }) => stars);
  const waiting = puzzles.findLast(({ started, stars }) => started && !stars);
  return waiting ?? puzzles[furthest + 1] ?? puzzles.find(({ stars }) => !stars);
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const direction = ARROWS[event.key];
  // Alt+Left is the browser's own Back.
  if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  moveFocus(/** @type {HTMLElement} */ (event.target), direction);
}

/** @param {string} player @param {MouseEvent} event */
function noteWayOut(player, event) {
  /** @type {HTMLElement | null} */
  const link = /** @type {Element} */ (event.target).closest('[data-puzzle]');
  if (link) keepPlace(player, link.dataset.puzzle ?? '', link.getBoundingClientRect().top);
}

/** @param {{me: import('../device/types.js').Me, data: Track[]}} props */
export function Content({ me, data }) {
  const tracks = inPageLanguage(data);
  const puzzles = tracks.flatMap((track) => track.puzzles);
  const next = upNext(puzzles);
  const left = placeOf(me.player.id);
  const focus = left && puzzles.some(({ id }) => id === left.puzzle) ? left : { puzzle: puzzles[0]?.id };
  return (
    <div class="stack level-select" onKeyDown={steer} onClick={(event) => noteWayOut(me.player.id, event)}>
      <div class="screen-head">
        <h1 tabIndex={-1}>{t('screen-level-select')}</h1>
        <a class="button" href="#practice-stats">
          {t('stats-title')}
        </a>
        <p class="muted">{t('practice-lead')}</p>
      </div>
      {next && puzzles.some(({ stars, started }) => stars || started) && <UpNext puzzle={next} />}
      {tracks.map((track) => (
        <TrackSection key={track.id} track={track} next={next} focus={focus} />
      ))}
    </div>
  );
}
