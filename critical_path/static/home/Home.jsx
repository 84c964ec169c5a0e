/** The home page: shows the screen that the address names, for whoever is signed in. */

import { useLayoutEffect, useRef } from 'preact/hooks';

import { config } from '../device/config.js';
import { load } from '../device/driver.js';
import { Header } from '../page/Header.jsx';
import { PlayingAs } from '../settings/PlayingAs.jsx';
import { topDialog } from '../ui/announce.js';
import { ICONS, Icon } from '../ui/controls.jsx';
import { useView } from '../ui/view.js';
import { t } from '../wording/words.js';
import { Dashboard } from './Dashboard.jsx';
import { LazyScreen } from './LazyScreen.jsx';
import { Loading, NotOffered, Problem, SignedOut } from './placeholders.jsx';
import { Screen } from './Screen.jsx';

/** @import { View } from '../device/types.js' */

/** @type {Record<string, (() => Promise<import('./LazyScreen.jsx').ScreenModule>) | false | undefined>} By address. */
const SCREENS = {
  '#stats': () => import('../results/stats.jsx').then((stats) => stats.daily),
  '#settings': () => import('../settings/Settings.jsx'),
  '#practice': config.practice && (() => import('../practice/LevelSelect.jsx')),
  '#practice-stats': config.practice && (() => import('../results/stats.jsx').then((stats) => stats.practice)),
};

function BackLink() {
  useLayoutEffect(() => {
    /** @param {Event} event */
    function onPress(event) {
      if (/** @type {CustomEvent} */ (event).detail === 'b' && !topDialog()) location.hash = '';
    }
    addEventListener('gamepadpress', onPress);
    return () => removeEventListener('gamepadpress', onPress);
  }, []);
  return (
    <a class="icon-button" href="#" aria-label={t('common-back')}>
      <Icon path={ICONS.back} />
    </a>
  );
}

/** The keys make each screen start afresh for another player or address. @param {{view: View}} props */
function Content({ view }) {
  const { me, phase, error } = view;
  const lastAddress = useRef('');
  const cameFrom = lastAddress.current;
  const screen = SCREENS[location.hash];
  if (me) lastAddress.current = screen ? location.hash : '';

  if (phase === 'signed_out') return <SignedOut />;
  if (!me) return error ? <Problem code={error} tryAgain={load} /> : <Loading />;
  if (me.offered === false) return <NotOffered />;
  if (screen) return <LazyScreen key={`${me.player.id} ${location.hash}`} load={screen} me={me} />;
  return (
    <Screen key={me.player.id} untitled firstFocus={`[href="${cameFrom}"]`}>
      <Dashboard me={me} view={view} />
    </Screen>
  );
}

export function Home() {
  // A change of address redraws the page too: see `page/language.js`.
  const view = useView();
  return (
    <>
      <Header before={view.me && SCREENS[location.hash] && <BackLink />} />
      <main class="home">
        <PlayingAs me={view.me} />
        <Content view={view} />
      </main>
    </>
  );
}
