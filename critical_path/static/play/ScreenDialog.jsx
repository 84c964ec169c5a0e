/** Stats or Settings over the game's page. Inside a host there is no home page to hold them. */

import { Button, Notice } from '../ui/controls.jsx';
import { Dialog } from '../ui/Dialog.jsx';
import { useFetched } from '../ui/fetched.js';
import { usePart } from '../ui/part.js';
import { t } from '../wording/words.js';

export { default as stylesheet } from './screen-dialogs.css';

/** @typedef {{screen: string, me: import('../device/types.js').Me}} Props */

/** @type {Record<string, () => Promise<import('../home/LazyScreen.jsx').ScreenModule>>} */
const SCREENS = {
  stats: () => import('../results/stats.jsx').then((stats) => stats.daily),
  settings: () => import('../settings/Settings.jsx'),
};

/** @param {Props} props */
function Content({ screen, me }) {
  const { part, failure } = usePart(SCREENS[screen]);
  const fetched = useFetched(part?.fetchFor, me);
  const { data, error } = fetched;
  if (failure) return <Notice>{t('common-not-loaded-why')}</Notice>;
  if (part && (data !== undefined || (error && part.worksWithoutData))) {
    return <part.Content me={me} data={data} fetched={fetched} />;
  }
  if (!error) return <span class="skeleton" role="img" aria-label={t('common-loading')} />;
  return (
    <div class="stack">
      <Notice role="alert">{t('common-unreachable')}</Notice>
      <Button onClick={() => fetched.reload()}>{t('common-try-again')}</Button>
    </div>
  );
}

/** @param {Props & {onClose: () => void}} props */
export function ScreenDialog({ screen, me, onClose }) {
  /** A link to the game leads to the page that is already under the dialog. @param {MouseEvent} event */
  function closeOnLinkToGame(event) {
    if (!(event.target instanceof Element && event.target.closest('a[href$="/play"]'))) return;
    event.preventDefault();
    onClose();
  }
  return (
    <Dialog title={t(`${screen}-title`)} class="whole-screen" onClose={onClose}>
      <div onClick={closeOnLinkToGame}>
        <Content screen={screen} me={me} />
      </div>
    </Dialog>
  );
}
