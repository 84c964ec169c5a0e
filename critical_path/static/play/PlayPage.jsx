/** The play page: draws the screen for each phase of the game, and decides who takes focus. */

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

import { Header } from '../page/Header.jsx';
import { topDialog } from '../ui/announce.js';
import { ICONS, IconButton } from '../ui/controls.jsx';
import { LoadFailure, useIsDialogOpen } from '../ui/Dialog.jsx';
import { focusOn } from '../ui/dom.js';
import { usePart } from '../ui/part.js';
import { guardTaps } from '../ui/tap-guard.js';
import { useView } from '../ui/view.js';
import { t } from '../wording/words.js';
import { useCelebration } from './celebration.js';
import { Completion } from './Completion.jsx';
import { WantedScreen, isScreenWanted } from './host-screens.jsx';
import { leave } from './leaving.js';
import { Picture } from './Picture.jsx';
import { PlayArea } from './PlayArea.jsx';
import { Panel } from './screens.jsx';
import { loadRewards } from './Summary.jsx';
import { isUntaught, noteTaught } from './teaching.js';

/** @import { GameControls, View } from '../device/types.js' */

/** A newcomer's Start waits this long for the lesson to arrive. After that they are left to play. */
const LESSON_WAIT_MS = 8000;

const loadTutorial = () => import('../tutorial/Tutorial.jsx');

/** While the board is on its way, the Start button stays where it is, with its focus. @param {View} view */
function useScreen({ phase, me }) {
  const screen = useRef(/** @type {Exclude<View['phase'], 'starting'>} */ ('loading'));
  if (phase !== 'starting') screen.current = phase;
  else if (screen.current !== 'ready') screen.current = 'loading';
  return me?.offered === false && phase !== 'signed_out' ? 'not_offered' : screen.current;
}

/** Any dialog hides the board, so the game pauses under it, and resumes when it closes. @param {GameControls} game */
function usePauseUnderDialogs(game) {
  const isCovered = useIsDialogOpen();
  const hasPaused = useRef(false);
  const isPlaying = game.view.phase === 'playing';
  useLayoutEffect(() => {
    if (isCovered && isPlaying) {
      hasPaused.current = true;
      game.pause();
    } else if (!isCovered && hasPaused.current) {
      hasPaused.current = false;
      game.resume();
    }
  }, [isCovered, isPlaying]);
}

/**
 * Gives focus to a new screen's main button, or else its heading. It does the same when the focused control has gone,
 * or a dialog has closed with nowhere to return to. The board, the result and the sign-in form place their own focus.
 * @param {string} screen
 */
function useScreenFocus(screen) {
  const isCovered = useIsDialogOpen();
  const before = useRef({ screen: '', isCovered });
  const focused = document.activeElement;
  useLayoutEffect(() => {
    const wasUncovered = before.current.isCovered && !isCovered;
    const isLost = document.activeElement === document.body && (wasUncovered || !focused?.isConnected);
    const isNew = screen !== before.current.screen;
    before.current = { screen, isCovered };
    if (topDialog() || screen === 'signed_out' || !(isLost || (isNew && screen !== 'won'))) return;
    focusOn(document.querySelector('.panel > .primary') ?? document.querySelector('.panel h1'));
  });
}

/** @param {{game: GameControls}} props */
export function PlayPage({ game }) {
  const view = useView();
  const screen = useScreen(view);
  const [stage, closeResult] = useCelebration(screen === 'won');
  const [help, setHelp] = useState(/** @type {'asked' | 'offered' | null} */ (null));
  const tutorial = usePart(
    (help === 'asked' || (help && view.phase === 'ready' && !isScreenWanted())) && loadTutorial,
    'tutorial',
  );
  const isTeaching = !!tutorial.part && (help === 'asked' || !topDialog() || topDialog()?.matches('.tutorial'));
  const isLessonDue =
    help === 'offered' && screen === 'ready' && !isScreenWanted() && !tutorial.part && !tutorial.failure;
  const panel = isLessonDue ? 'loading' : screen;
  const isBusy = view.phase === 'starting' || view.phase === 'loading' || view.resuming;
  const hasBoard = screen === 'playing' || screen === 'won';

  useLayoutEffect(() => {
    if (screen === 'won') return;
    scrollTo(0, 0);
    guardTaps();
    setHelp((wish) => (wish === 'asked' ? wish : screen === 'ready' && isUntaught(view) ? 'offered' : null));
  }, [screen]);
  // Changing this restyles the page, which must wait until the first frame of a win has been painted.
  const styledAs = stage === 'verdict' ? 'playing' : screen;
  useLayoutEffect(() => void (document.body.dataset.phase = styledAs), [styledAs]);
  useEffect(() => void (isTeaching && noteTaught(view)), [isTeaching]);
  useEffect(() => {
    const timer = isLessonDue ? setTimeout(() => setHelp(null), LESSON_WAIT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isLessonDue]);
  usePart(!view.puzzle && view.turned > 0 && loadRewards);
  usePauseUnderDialogs(game);
  useScreenFocus(panel);

  return (
    <>
      <Header before={<IconButton icon={ICONS.back} label={t('common-back')} onClick={() => leave(!!view.puzzle)} />}>
        <IconButton icon={ICONS.help} label={t('screen-help')} onClick={() => setHelp('asked')} />
      </Header>
      <main aria-busy={isBusy}>
        <PlayArea view={view} game={game} stage={stage} onHelp={() => setHelp('asked')} />
        {!hasBoard && <Picture screen={screen} view={view} />}
        {panel !== 'playing' && panel !== 'won' && panel !== 'locked' && (
          <Panel screen={panel} view={view} game={game} />
        )}
        {(screen === 'locked' || stage === 'result' || stage === 'closed') && (
          <Completion view={view} game={game} isDialog={stage === 'result'} onClose={closeResult} />
        )}
      </main>
      <WantedScreen me={view.me} />
      {isTeaching && tutorial.part && <tutorial.part.Tutorial onClose={() => setHelp(null)} />}
      {help === 'asked' && tutorial.failure && <LoadFailure onClose={() => setHelp(null)} />}
    </>
  );
}
