/** What stands in for a screen: while it loads, when it cannot, and while nobody is signed in. */

import { useLayoutEffect, useRef } from 'preact/hooks';

import { Artwork } from '../board/Artwork.jsx';
import { config } from '../device/config.js';
import { give } from '../device/driver.js';
import { Button } from '../ui/controls.jsx';
import { usePart } from '../ui/part.js';
import { useView } from '../ui/view.js';
import { t } from '../wording/words.js';
import { Screen } from './Screen.jsx';

const loadSignIn = () => import('../accounts/SignIn.jsx');
const reloadPage = () => location.reload();

export function Loading() {
  return (
    <Screen>
      <div class="stack loading">
        <h1 class="visually-hidden" tabIndex={-1}>
          {t('common-loading')}
        </h1>
        <span class="skeleton" />
        <span class="skeleton" />
        <span class="skeleton" />
      </div>
    </Screen>
  );
}

/** @param {{lit: boolean, children: import('preact').ComponentChildren}} props */
function Illustrated({ lit, children }) {
  return (
    <div class="illustrated">
      <div class="illustration">
        <Artwork lit={lit} />
      </div>
      {children}
    </div>
  );
}

/** @param {{code?: string, tryAgain: () => unknown}} props `code` is that of an error from the server or the machine. */
export function Problem({ code, tryAgain }) {
  const known = code === 'offline' || code === 'store_down' ? code : !navigator.onLine && 'offline';
  return (
    <Screen key={String(known)}>
      <Illustrated lit={false}>
        <div class="stack">
          <h1 tabIndex={-1}>{t(`error-${known || 'unexpected'}`)}</h1>
          <p class="muted">{t(known ? `home-${known}-why` : 'error-unexpected-why')}</p>
          <Button kind="primary" onClick={() => tryAgain()}>
            {t('common-try-again')}
          </Button>
        </div>
      </Illustrated>
    </Screen>
  );
}

/** For a user who is held out of the game, and has come by a link. */
export function NotOffered() {
  return (
    <Screen>
      <Illustrated lit={false}>
        <div class="stack">
          <h1 tabIndex={-1}>{t('error-not_offered')}</h1>
          <p class="muted">{t('error-not_offered-why')}</p>
        </div>
      </Illustrated>
    </Screen>
  );
}

/** A browser never asks twice for a script that failed, so the page reloads when the network or the server is back. */
export function NotLoaded() {
  const isServerAway = !!useView().me?.stale;
  const wasServerAway = useRef(false);
  useLayoutEffect(() => {
    if (wasServerAway.current && !isServerAway) reloadPage();
    wasServerAway.current = isServerAway;
  }, [isServerAway]);
  useLayoutEffect(() => {
    // This finds out whether the server is away.
    give('refresh');
    addEventListener('online', reloadPage);
    return () => removeEventListener('online', reloadPage);
  }, []);
  return <Problem tryAgain={reloadPage} />;
}

export function SignedOut() {
  const { part, failure } = usePart(loadSignIn);
  useLayoutEffect(() => void (document.title = config.name), []);
  if (failure) return <NotLoaded />;
  return <Illustrated lit>{part ? <part.SignIn /> : <div />}</Illustrated>;
}
