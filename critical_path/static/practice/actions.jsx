/** What the game's page offers in practice: Skip, and after a win the rating, Next Puzzle, Replay and Level Select. */

import { useEffect, useMemo, useState } from 'preact/hooks';

import { closeGame, embedded } from '../device/host.js';
import { Button } from '../ui/controls.jsx';
import { t } from '../wording/words.js';
import { keepPlace } from './place.js';
import { Rating } from './Rating.jsx';
import { LEVEL_SELECT, addressOf, firstNotYetPerfect, loadTracks, nextPuzzle, trackOf } from './tracks.js';

export { default as stylesheet } from './actions.css';

/** @import { Track } from './tracks.js' */

/**
 * Without the catalog there is no next puzzle, and the way on is Level Select, which says what is wrong.
 * @param {string} player
 */
const tracksOrNone = (player) => loadTracks(player).catch(() => /** @type {Track[]} */ ([]));

/** @param {string} player @param {Track[]} tracks @param {string} puzzle */
function goOn(player, tracks, puzzle) {
  const next = nextPuzzle(tracks, puzzle);
  keepPlace(player, next?.id ?? puzzle);
  if (next) location.assign(addressOf(next.id));
  else if (embedded) closeGame();
  else location.assign(LEVEL_SELECT);
}

/** @param {string} player @param {string} puzzle Its attempt waits as it stands. */
export async function skip(player, puzzle) {
  goOn(player, await tracksOrNone(player), puzzle);
}

/** @param {import('./Rating.jsx').Props & {onReplay: () => void}} props */
export function AfterWin({ onReplay, ...rest }) {
  const { player, puzzle } = rest;
  const loading = useMemo(() => tracksOrNone(player), [player]);
  const [tracks, setTracks] = useState(/** @type {Track[]} */ ([]));
  useEffect(() => void loading.then(setTracks), [loading]);
  useEffect(() => void keepPlace(player, puzzle), [player, puzzle]);
  const track = trackOf(tracks, puzzle);
  const offer = track && firstNotYetPerfect(track);
  return (
    <div class="stack after-win">
      <Rating {...rest} />
      <Button kind="primary" onClick={async () => goOn(player, await loading, puzzle)}>
        {t('practice-next')}
      </Button>
      <div class="row">
        <Button onClick={onReplay}>{t('practice-replay')}</Button>
        {!embedded && (
          <a class="button" href={LEVEL_SELECT}>
            {t('screen-level-select')}
          </a>
        )}
      </div>
      {offer && (
        <a class="button quiet" href={addressOf(offer.id)} onClick={() => keepPlace(player, offer.id)}>
          {t('practice-not-yet-perfect', { title: offer.title })}
        </a>
      )}
    </div>
  );
}
