/** The line above the board: the day, the progress, the clock and Pause. */

import { useEffect, useState } from 'preact/hooks';

import { Button, IconButton } from '../ui/controls.jsx';
import { LoadFailure } from '../ui/Dialog.jsx';
import { usePart } from '../ui/part.js';
import { preferences } from '../ui/preferences.js';
import { clockTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { captionOf } from './captions.jsx';
import { loadPractice } from './Summary.jsx';

/** @import { BoardView, GameControls, View } from '../device/types.js' */

const PAUSE_ICON = 'M9 6v12M15 6v12';

/** @param {{game: GameControls}} props */
function Clock({ game }) {
  const [, tick] = useState({});
  useEffect(() => {
    if (game.view.phase !== 'playing') return;
    const timer = setTimeout(() => tick({}), 1000 - (game.elapsedMs() % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <span class="clock" role="timer" aria-label={t('play-clock')}>
      {clockTime(game.elapsedMs())}
    </span>
  );
}

/** Practice's code loads during play, so that the result has it even if the network goes. @param {{view: View}} props */
function Skip({ view: { me, puzzle } }) {
  const { part, failure } = usePart(loadPractice);
  const [isPressed, setIsPressed] = useState(false);
  useEffect(
    () => void (isPressed && part?.skip(me?.player.id ?? '', String(puzzle)).then(() => setIsPressed(false))),
    [isPressed, part],
  );
  return (
    <>
      <Button kind="quiet" onClick={() => setIsPressed(true)}>
        {t('play-skip')}
      </Button>
      {isPressed && failure && <LoadFailure onClose={() => setIsPressed(false)} />}
    </>
  );
}

/** @param {{view: View, board: BoardView, game: GameControls, children: import('preact').ComponentChildren}} props */
export function Status({ view, board, game, children }) {
  return (
    <div class="status">
      <div>
        <h1>{captionOf(view)}</h1>
        <p class="muted small">{t('play-progress', { lit: board.litCount, total: board.tiles.length })}</p>
      </div>
      {view.puzzle ? <Skip view={view} /> : !preferences.calm && <Clock game={game} />}
      <IconButton icon={PAUSE_ICON} label={t('play-pause')} onClick={() => game.pause()} />
      {children}
    </div>
  );
}
