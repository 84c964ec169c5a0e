/** The catalog with the player's stars, and which puzzle to offer next. */

import { api } from '../device/api.js';
import { address } from '../device/config.js';
import { receiptsOf } from '../device/receipts.js';
import { fromCatalog } from '../wording/words.js';

/** @typedef {{id: string, title: string, size: number, stars: number, started: boolean}} Puzzle */
/** @typedef {{id: string, title: string, puzzles: Puzzle[]}} Track */

export const PERFECT = 3;
export const LEVEL_SELECT = address('/#practice');

/** @param {string} puzzleId */
export const addressOf = (puzzleId) => address(`/play?puzzle=${encodeURIComponent(puzzleId)}`);

/** @param {string} player @returns {Promise<Track[]>} With the wins that are still being saved. */
export async function fetchTracks(player) {
  // Read before the server is asked, so that a win that is saved in between is in one or the other.
  const waiting = await receiptsOf(player).waiting();
  /** @type {{tracks: Track[]}} */
  const { tracks } = await api('GET', '/api/practice', undefined, { player });
  const puzzles = tracks.flatMap((track) => track.puzzles);
  for (const { result } of waiting) {
    const puzzle = puzzles.find(({ id }) => id === result.puzzle);
    if (puzzle) Object.assign(puzzle, { stars: Math.max(puzzle.stars, result.stars ?? 0), started: false });
  }
  return tracks;
}

/** @param {Track[]} tracks @returns {Track[]} */
export const inPageLanguage = (tracks) =>
  tracks.map((track) => ({
    ...track,
    title: fromCatalog('track', track.id, track.title),
    puzzles: track.puzzles.map((puzzle) => ({ ...puzzle, title: fromCatalog('title', puzzle.id, puzzle.title) })),
  }));

/** @param {string} player */
export const loadTracks = (player) => fetchTracks(player).then(inPageLanguage);

/** @param {Track[]} tracks @param {string} puzzleId */
export const trackOf = (tracks, puzzleId) => tracks.find((track) => track.puzzles.some(({ id }) => id === puzzleId));

/** @param {Track} track Offers nothing until every one of its puzzles is solved. */
export function firstNotYetPerfect({ puzzles }) {
  return puzzles.every(({ stars }) => stars) ? puzzles.find(({ stars }) => stars < PERFECT) : undefined;
}

/** @param {Puzzle[]} puzzles @param {string} puzzleId The others, from the one after it round to the one before. */
function following(puzzles, puzzleId) {
  const place = puzzles.findIndex(({ id }) => id === puzzleId);
  return [...puzzles.slice(place + 1), ...puzzles.slice(0, Math.max(place, 0))];
}

/**
 * The next unsolved puzzle of this track, else of the catalog. With all of them solved, simply the next.
 * @param {Track[]} tracks
 * @param {string} puzzleId
 * @returns {Puzzle | undefined}
 */
export function nextPuzzle(tracks, puzzleId) {
  const inTrack = following(trackOf(tracks, puzzleId)?.puzzles ?? [], puzzleId);
  const inCatalog = following(
    tracks.flatMap((track) => track.puzzles),
    puzzleId,
  );
  return [...inTrack, ...inCatalog].find(({ stars }) => !stars) ?? inCatalog[0];
}
