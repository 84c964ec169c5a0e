/** What the game's page offers in practice: Skip, and after a win the rating, Next Puzzle, Replay and Level Select. */

import { session } from '../device/api.js';
import { closeGame, embedded } from '../device/host.js';
import { button } from '../ui/controls.js';
import { el } from '../ui/dom.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { t } from '../wording/words.js';
import { keepPlace } from './place.js';
import { ratingControl } from './rating.js';
import { LEVEL_SELECT, addressOf, firstNotYetPerfect, loadTracks, nextPuzzle, trackOf } from './tracks.js';
import stylesheet from './actions.css';

/** @import { Track } from './tracks.js' */

loadStylesheet(stylesheet);

const playerOnShow = () => session.me?.player.id ?? '';

/**
 * Without the catalog there is no next puzzle, and the way on is Level Select, which says what is wrong.
 * @param {string} player
 */
const tracksOrNone = (player) => loadTracks(player).catch(() => /** @type {Track[]} */ ([]));

/** @param {Track[]} tracks @param {string} puzzleId */
function goOn(tracks, puzzleId) {
  const next = nextPuzzle(tracks, puzzleId);
  keepPlace(playerOnShow(), next?.id ?? puzzleId);
  if (next) location.assign(addressOf(next.id));
  else if (embedded) closeGame();
  else location.assign(LEVEL_SELECT);
}

/** @param {string} puzzleId Its attempt waits as it stands. */
export async function skip(puzzleId) {
  goOn(await tracksOrNone(playerOnShow()), puzzleId);
}

/**
 * @param {string} puzzleId
 * @param {() => unknown} [replay] Deals the puzzle again.
 */
export function afterWin(puzzleId, replay = () => location.reload()) {
  const player = playerOnShow();
  const loading = tracksOrNone(player);
  keepPlace(player, puzzleId);
  const element = el(
    'div',
    { class: 'stack after-win' },
    ratingControl(player, puzzleId),
    button(t('practice-next'), async () => goOn(await loading, puzzleId), 'primary'),
    el(
      'div',
      { class: 'row' },
      button(t('practice-replay'), () => replay()),
      !embedded && el('a', { class: 'button', href: LEVEL_SELECT }, t('screen-level-select')),
    ),
  );
  loading.then((tracks) => {
    const track = trackOf(tracks, puzzleId);
    const offer = track && firstNotYetPerfect(track);
    if (!offer) return;
    const way = { class: 'button quiet', href: addressOf(offer.id), onclick: () => keepPlace(player, offer.id) };
    element.append(el('a', way, t('practice-not-yet-perfect', { title: offer.title })));
  });
  return element;
}
