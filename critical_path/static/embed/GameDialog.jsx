/** Draws the dialog that holds the game's frame, or says why there is none. */

import { useLayoutEffect, useRef } from 'preact/hooks';

import { Failure } from './Failure.jsx';
import { directionOf } from './words.js';

/**
 * @param {object} props
 * @param {string} props.name The game's.
 * @param {import('../wording/words.js').Words} props.words
 * @param {Record<string, string>} props.style
 * @param {{url: string, hasAnswered: boolean} | null} props.frame
 * @param {import('./errors.js').TileError | null} props.error Set when there is no frame.
 * @param {() => void} props.onFrameLoad
 * @param {() => void} props.onRetry
 * @param {() => void} props.onClose The player has pressed Close or Escape.
 */
export function GameDialog({ name, words, style, frame, error, onFrameLoad, onRetry, onClose }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not only removing it, gives focus back to where it was.
    return () => element?.close();
  }, []);
  useLayoutEffect(() => {
    /** @type {HTMLElement | null | undefined} */ (dialog.current?.querySelector('iframe, .retry'))?.focus();
  }, [frame?.url]);
  return (
    <dialog
      ref={dialog}
      part="dialog"
      lang={words.tag}
      dir={directionOf(words.tag)}
      aria-label={name}
      style={style}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <button type="button" class="close" onClick={onClose}>
        {words.say('common-close')}
      </button>
      {error && <Failure error={error} words={words} onRetry={onRetry} />}
      {frame && !frame.hasAnswered && <p class="notice">{words.say('common-loading')}</p>}
      {frame && (
        <iframe
          class={frame.hasAnswered ? undefined : 'waiting'}
          src={frame.url}
          title={name}
          allow="web-share; clipboard-write; gamepad"
          onLoad={onFrameLoad}
        />
      )}
    </dialog>
  );
}
