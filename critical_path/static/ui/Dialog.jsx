/** Modal dialogs. One is open for as long as it is drawn, and focus stays inside it until then. */

import { createPortal, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { t } from '../wording/words.js';
import { moveAnnouncer } from './announce.js';
import { Button, ICONS, IconButton, Notice } from './controls.jsx';
import { createElement, focusOn } from './dom.js';
import { wrapTab } from './focus-trap.js';
import { redraw, useRedraw } from './redraw.js';
import { guardTaps } from './tap-guard.js';

/** @import { ComponentChildren } from 'preact' */

let made = 0;
let openNow = 0;

/** Whether any dialog covers the page. */
export function useIsDialogOpen() {
  useRedraw();
  return openNow > 0;
}

/** @param {1 | -1} change */
function countDialog(change) {
  openNow += change;
  moveAnnouncer();
  guardTaps();
  redraw();
}

/**
 * The element in it that has `data-autofocus` takes focus, or else its title. When it goes, focus returns to where it was.
 * @param {object} props
 * @param {string} props.title
 * @param {string} [props.class]
 * @param {() => void} props.onClose The player has dismissed it. This must stop it being drawn.
 * @param {ComponentChildren} props.children
 */
export function Dialog({ title, class: className, onClose, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  // It stands at the end of the page, where the styles of the screen that opened it do not reach.
  const [[holder, titleId]] = useState(() => /** @type {const} */ ([createElement('div'), `dialog-title-${++made}`]));
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (ref.current);
    holder.style.display = 'contents';
    document.body.append(holder);
    dialog.showModal();
    focusOn(dialog.querySelector('[data-autofocus]') ?? dialog.querySelector('h2'));
    countDialog(1);
    return () => {
      dialog.close();
      holder.remove();
      countDialog(-1);
    };
  }, []);
  return createPortal(
    <dialog
      ref={ref}
      class={className}
      role="dialog"
      aria-labelledby={titleId}
      onKeyDown={(event) => wrapTab(event, event.currentTarget)}
      onClose={() => holder.isConnected && onClose()}
    >
      <h2 id={titleId} tabIndex={-1}>
        {title}
      </h2>
      {children}
      <IconButton icon={ICONS.close} label={t('common-close')} onClick={() => onClose()} />
    </dialog>,
    holder,
  );
}

/**
 * Asks before something that cannot be undone. The safe answer takes focus.
 * @param {{title: string, text: string, action: string, onConfirm: () => unknown, onClose: () => void}} props
 *   `onClose` is called for either answer, and before `onConfirm`.
 */
export function ConfirmDialog({ title, text, action, onConfirm, onClose }) {
  function confirm() {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{text}</p>
        <div class="row">
          <Button data-autofocus onClick={() => onClose()}>
            {t('common-cancel')}
          </Button>
          <Button kind="danger" onClick={confirm}>
            {action}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** Says that a part of the page which loads on demand did not arrive. @param {{onClose: () => void}} props */
export function LoadFailure({ onClose }) {
  return (
    <Dialog title={t('common-not-loaded')} onClose={onClose}>
      <Notice>{t('common-not-loaded-why')}</Notice>
    </Dialog>
  );
}

/**
 * Draws a dialog apart from any screen, for one that must outlast the screen that opens it.
 * @param {(close: () => void) => ComponentChildren} draw
 * @returns {() => void} Closes it.
 */
export function showDialog(draw) {
  const root = createElement('div');
  const close = () => render(null, root);
  function Root() {
    useRedraw();
    return draw(close);
  }
  render(<Root />, root);
  return close;
}
