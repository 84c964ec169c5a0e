/** What the game says beside the board. Each note is drawn from its cause, so it goes when that does. */

import { Notice } from '../ui/controls.jsx';
import { fromCatalog, t } from '../wording/words.js';
import { Character } from './captions.jsx';

/** @import { BoardView, View } from '../device/types.js' */

const MIN_TILE_PX = 44;

/** @param {BoardView} board Why a board that may look finished is not. */
function faultOf(board) {
  if (!board.openEnds) return t('play-split');
  if (board.islands.includes(true)) return t('play-island');
  return board.loops.includes(true) ? t('play-loop') : '';
}

/** @param {View} view @param {BoardView} board What the player should know of their connection or their device. */
function deviceNote({ link, pickedUp, storageDenied }, board) {
  if (link === 'reconnecting' || link === 'offline') return t(`link-${link}`);
  if (pickedUp) return t('link-picked-up');
  if (storageDenied) return t('save-storage-denied');
  return board.size > 7 && board.size * MIN_TILE_PX > innerWidth ? t('play-pans') : '';
}

/**
 * @param {{view: View, board: BoardView, aboutTaps: string, hint: import('preact').ComponentChildren}} props
 *   `aboutTaps` says why a tap was refused, or what one now does.
 */
export function Notes({ view, board, aboutTaps, hint }) {
  const [device, fault] = [deviceNote(view, board), board.solved ? '' : faultOf(board)];
  return (
    <div class="notes">
      <div>{aboutTaps && <Notice>{aboutTaps}</Notice>}</div>
      <div>{hint}</div>
      <div role="status">{device && <Notice>{device}</Notice>}</div>
      <div role="status">{fault && <Notice>{fault}</Notice>}</div>
      <p id="lesson" class="lesson muted small">
        {fromCatalog('lesson', view.puzzle, view.lesson)}
      </p>
      {!(aboutTaps || hint || device || fault) && (
        <div class="idle muted small">
          <Character view={view} />
          {!view.turned && !view.lesson && <p class="method">{t('play-method')}</p>}
        </div>
      )}
    </div>
  );
}
