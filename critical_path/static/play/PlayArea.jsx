/** The game in play: the board, with its status, tools and notes around it. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

import { Board } from '../board/Board.jsx';
import { announce } from '../ui/announce.js';
import { focusOn } from '../ui/dom.js';
import { usePart } from '../ui/part.js';
import { preferences } from '../ui/preferences.js';
import { t } from '../wording/words.js';
import { Progress } from './captions.jsx';
import { loadSound, useIsSlow, useLastMove } from './feedback.js';
import { useHint } from './hint.jsx';
import { Notes } from './Notes.jsx';
import { useReset } from './reset.jsx';
import { shortcutsTo } from './shortcuts.js';
import { Status } from './Status.jsx';
import { Toolbar } from './Toolbar.jsx';
import { Verdict, rehearseVerdict } from './Verdict.jsx';

/** @import { Change, GameControls, Refusal, View } from '../device/types.js' */

const FIRST_TILE = '[data-tile="0"]';

/**
 * Announces a refused move, and keeps its note for as long as its cause lasts and no other move is made.
 * @param {View} view @param {Change | undefined} change
 * @returns {[string, (why: Refusal | null, tile?: number) => void]}
 */
function useRefusal({ board, link }, change) {
  const [refused, setRefused] = useState(/** @type {{why: Refusal, tile: number} | null} */ (null));
  const stands =
    refused?.why === 'pinned' ? board?.pins[refused.tile] : refused?.why === 'needs_network' && link !== 'online';
  useLayoutEffect(() => setRefused(null), [change]);
  useLayoutEffect(() => void (stands || setRefused(null)), [stands]);
  /** @param {Refusal | null} why */
  function report(why, tile = -1) {
    // A tap just after the win asks for the result, and is no mistake.
    if (!why || board?.solved) return;
    announce(t(`play-refused-${why}`), 'assertive');
    setRefused({ why, tile });
  }
  return [stands ? t(`play-refused-${refused?.why}`) : '', report];
}

/**
 * Focus goes to the first tile of a new board. After a pause it returns to the last tile that had it, or to Reset if
 * that button's question caused the pause.
 * @param {View} view @param {boolean} isAsking
 * @returns {(event: Event) => void} The listener for `focusin`.
 */
function useReturningFocus({ phase }, isAsking) {
  const last = useRef({ tile: FIRST_TILE, isOnReset: false, wasAsked: false });
  useLayoutEffect(() => {
    const { current } = last;
    if (isAsking) current.wasAsked = true;
    else if (phase === 'playing') {
      focusOn(document.querySelector(current.wasAsked && current.isOnReset ? '.tool.reset' : current.tile));
      current.wasAsked = false;
    } else if (phase !== 'paused') current.tile = FIRST_TILE;
  }, [phase, isAsking]);
  return (event) => {
    const { dataset, classList } = /** @type {HTMLElement} */ (event.target);
    if (dataset.tile) last.current.tile = `[data-tile="${dataset.tile}"]`;
    last.current.isOnReset = classList.contains('reset');
  };
}

/**
 * It lasts as long as the page, so that its modes and its focus outlast a pause. Away from play it draws no tiles at
 * all, so nothing can be studied while the clock is stopped.
 * @param {{view: View, game: GameControls, stage: import('./celebration.js').Stage | null, onHelp: () => void}} props
 */
export function PlayArea({ view, game, stage, onHelp }) {
  const [modes, setModes] = useState({ reverse: false, pin: false });
  const hint = useHint(view);
  const sound = usePart(preferences.sound && loadSound, 'play').part;
  const change = useLastMove(game);
  const isSlow = useIsSlow(change);
  const [refusal, report] = useRefusal(view, change);
  const reset = useReset(view, () => report(game.reset()));
  const onFocusIn = useReturningFocus(view, !!reset.question);
  const isPlaying = view.phase === 'playing';
  useEffect(() => void (isPlaying && rehearseVerdict()), [isPlaying]);
  // A hint draws a loop or an island of its own, so others wait until it has been followed.
  const board = useMemo(
    () => (view.hint && view.board?.openEnds ? { ...view.board, loops: [], islands: [] } : view.board),
    [view.board, view.hint],
  );
  const around = useRef(/** @type {Record<string, import('preact').VNode>} */ ({}));

  const commands = {
    undo: () => report(game.undo()),
    redo: () => report(game.redo()),
    hint: () => (hint.stands ? hint.speak() : report(game.hint())),
    reset: reset.request,
    pause: () => game.pause(),
    help: onHelp,
  };
  /** @type {import('../board/input.js').Moves} */
  const moves = {
    pin: (tile) => report(game.pin(tile)),
    setPin: (tile, on) => void (game.view.board?.pins[tile] === on || game.pin(tile)),
    turn: (tile, otherWay) =>
      report(modes.pin ? game.pin(tile) : game.turn(tile, otherWay === modes.reverse ? 1 : 3), tile),
  };

  // The verdict hides the progress, the tools and the notes. They keep their last drawing under it, so that the
  // board cannot move and the first frame of a win has little to do.
  const isShown = !!board && (isPlaying || !!stage);
  if (!isShown) around.current = {};
  else {
    const { current } = around;
    if (isPlaying || !current.tools) {
      current.progress = <Progress view={view} />;
      current.tools = <Toolbar view={view} commands={commands} modes={modes} onModes={setModes} />;
      current.notes = (
        <Notes view={view} board={board} aboutTaps={modes.pin ? t('play-pinning') : refusal} hint={hint.note} />
      );
    }
    if (stage !== 'verdict' || !current.status) {
      current.status = (
        <Status view={view} board={board} game={game}>
          {current.progress}
        </Status>
      );
    }
  }

  return (
    <>
      {isShown && (
        <div
          class={isSlow ? 'play-area light-effects' : 'play-area'}
          tabIndex={-1}
          inert={stage === 'result' || stage === 'closed'}
          onFocusIn={onFocusIn}
          {...shortcutsTo(commands)}
        >
          {around.current.status}
          <div class={modes.pin ? 'frame pinning' : 'frame'}>
            <Board
              view={board}
              hint={view.hint}
              change={change}
              moves={moves}
              label={t('play-board')}
              describedBy="lesson"
              isNumbered
              class={hint.marks && 'explained'}
              onLight={(arrivals) => sound?.playLamps(board, arrivals)}
            >
              {hint.marks}
            </Board>
          </div>
          {around.current.tools}
          {around.current.notes}
          {(stage === 'verdict' || stage === 'light') && view.result && <Verdict result={view.result} />}
        </div>
      )}
      {reset.question}
    </>
  );
}
