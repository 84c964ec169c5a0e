/** What stands beside the artwork while there is no game in play and no completion to show. */

import { useState } from 'preact/hooks';

import { RecoveryOffer } from '../accounts/RecoveryOffer.jsx';
import { embedded } from '../device/host.js';
import { PlayingAs } from '../settings/PlayingAs.jsx';
import { Button, Notice, Toggle } from '../ui/controls.jsx';
import { LoadFailure } from '../ui/Dialog.jsx';
import { usePart } from '../ui/part.js';
import { prefer, preferences } from '../ui/preferences.js';
import { localTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { Character, Correction, Headline, Progress, captionOf, characterOf, titleOf } from './captions.jsx';
import { ScreenButtons } from './host-screens.jsx';
import { loadSound } from './feedback.js';
import { leave } from './leaving.js';
import { SkippedDay, UnfinishedDay } from './other-days.jsx';

/** @import { GameControls, View } from '../device/types.js' */
/** @typedef {{view: View, game: GameControls}} Props */

const loadSignIn = () => import('../accounts/SignIn.jsx');

/**
 * The screen's main button takes focus, so it carries the screen's text for those who do not see it.
 * @param {import('preact').ComponentProps<'button'>} props
 */
const MainButton = (props) => <Button kind="primary" aria-describedby="lead" {...props} />;

/** @param {{view: View}} props */
function Switches({ view }) {
  /** If the sample comes too long after the tap for Safari, the next tap on a tile starts the sound. @param {boolean} sound */
  function chooseSound(sound) {
    prefer({ sound });
    if (sound)
      loadSound().then(
        ({ playSample }) => playSample(),
        () => {},
      );
  }
  return (
    <div class="switches muted small">
      {!view.puzzle && (
        <Toggle label={t('screen-calm')} checked={preferences.calm} onChange={(calm) => prefer({ calm })} />
      )}
      <Toggle label={t('screen-sound')} checked={preferences.sound} onChange={chooseSound} />
    </div>
  );
}

function Loading() {
  return (
    <>
      <h1 class="visually-hidden" tabIndex={-1}>
        {t('common-loading')}
      </h1>
      <span class="skeleton" />
      <span class="skeleton" />
      <span class="skeleton" />
    </>
  );
}

function SignedOut() {
  const { part, failure } = usePart(loadSignIn, 'sign-in');
  const [isDismissed, setIsDismissed] = useState(false);
  if (part) return <part.SignIn />;
  return failure && !isDismissed ? <LoadFailure onClose={() => setIsDismissed(true)} /> : null;
}

/** @param {Props} props */
function Invitation({ view, game }) {
  const { puzzle, resumable } = view;
  const lead = resumable ? t('screen-resumable') : !characterOf(view) && t('screen-goal');
  return (
    <>
      <Headline
        above={puzzle ? t('screen-practice') : captionOf(view)}
        title={puzzle ? (titleOf(view) ?? t('screen-ready-practice')) : t('screen-ready')}
      >
        <div class="headline muted" id="lead">
          <Character view={view} />
          {lead && <p>{lead}</p>}
        </div>
      </Headline>
      <MainButton data-action="start" onClick={() => game.view.phase === 'ready' && game.start()}>
        {resumable ? t('screen-resume') : t('screen-start')}
      </MainButton>
    </>
  );
}

/** @param {Props} props */
function Ready({ view, game }) {
  return (
    <>
      {view.needsNetwork ? (
        <Failed view={{ ...view, error: 'offline' }} game={game} />
      ) : (
        <Invitation view={view} game={game} />
      )}
      <SkippedDay view={view} game={game} />
      <UnfinishedDay view={view} game={game} />
      <PlayingAs me={view.me} />
      <RecoveryOffer me={view.me} />
      <Correction save={view.save} />
      {view.storageDenied && <Notice>{t('save-storage-denied')}</Notice>}
      <Progress view={view} />
      <ScreenButtons me={view.me} />
      <Switches view={view} />
      {!view.puzzle && !!view.nextBoardAt && (
        <p class="muted small">{t('common-next-board', { time: localTime(view.nextBoardAt) })}</p>
      )}
    </>
  );
}

/** @param {Props} props */
function Paused({ view, game }) {
  return (
    <>
      <Headline above={captionOf(view)} title={t('screen-paused')} text={t('screen-paused-why')} />
      <MainButton data-action="start" onClick={() => game.resume()}>
        {t('screen-resume')}
      </MainButton>
      <ScreenButtons me={view.me} />
      <Switches view={view} />
    </>
  );
}

/** @param {Props} props */
function TakenOver({ view, game }) {
  return (
    <>
      <Headline above={captionOf(view)} title={t('link-taken-over')} text={t('link-taken-over-why')} />
      <MainButton onClick={() => game.playHere()}>{t('link-play-here')}</MainButton>
    </>
  );
}

/** @param {Props} props */
function Failed({ view, game }) {
  const error = view.error ?? 'unexpected';
  // While the device has a network, the fault may as well be the server's, so the player is not told that they are offline.
  const [title, text] =
    error === 'offline' && navigator.onLine
      ? [t('error-store_down'), t('common-unreachable')]
      : [t(`error-${error}`), t(`error-${error}-why`)];
  return (
    <>
      <Headline above={captionOf(view)} title={title} text={text} />
      {error === 'no_such_puzzle' ? (
        <MainButton onClick={() => leave(true)}>{embedded ? t('common-back') : t('screen-level-select')}</MainButton>
      ) : (
        <MainButton onClick={() => game.load()}>
          {error === 'day_over' ? t('screen-today') : t('common-try-again')}
        </MainButton>
      )}
    </>
  );
}

/** For a user who is held out of the game, and has come by a link. @param {Props} props */
function NotOffered({ view }) {
  return (
    <>
      <Headline title={t('error-not_offered')} text={t('error-not_offered-why')} />
      <PlayingAs me={view.me} />
    </>
  );
}

const SCREENS = {
  not_offered: NotOffered,
  loading: Loading,
  signed_out: SignedOut,
  ready: Ready,
  paused: Paused,
  taken_over: TakenOver,
  error: Failed,
};

/** @param {Props & {screen: keyof typeof SCREENS}} props */
export function Panel({ screen, view, game }) {
  const Screen = SCREENS[screen];
  return (
    <div class="panel stack">
      <Screen view={view} game={game} />
    </div>
  );
}
