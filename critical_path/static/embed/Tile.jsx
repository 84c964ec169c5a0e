/** Draws the tile: the button that shows how today stands, and the dialog that holds the game. */

import { useLayoutEffect, useRef } from 'preact/hooks';

import { clockTime } from '../ui/time.js';
import { ENGLISH, directionOf } from './words.js';

/** @import { Words } from '../wording/words.js' */

/**
 * @typedef {object} TileProps
 * @property {string} name The game's.
 * @property {string} language The tag that is wanted.
 * @property {Words | undefined} words Undefined until the first have come. They may still be the last language's.
 * @property {import('./progress.js').Progress['view']} progress
 * @property {string | null} problem The key of a message that says why the game did not open.
 * @property {string | null} frameAddress Set while the game is open.
 * @property {() => void} onOpen
 * @property {() => void} onClose The Close button was pressed.
 * @property {() => void} onClosed The dialog has closed, for any reason.
 */

const TITLES = { ready: 'screen-ready', playing: 'embed-playing', done: 'screen-done' };

/** @param {TileProps} props */
export function Tile(props) {
  const { name, language, words, progress, problem, onOpen } = props;
  const lang = words?.tag ?? language;
  const state = progress.me?.state ?? 'ready';
  return (
    <>
      <div class="root" data-theme="default" lang={lang} dir={directionOf(lang)}>
        <button type="button" part="tile" data-state={state} onClick={onOpen}>
          <Picture />
          <span class="words">
            <span class="name">{name}</span> <b>{words?.say(TITLES[state])}</b>{' '}
            <span class="detail">{words && <Facts progress={progress} words={words} />}</span>
          </span>
        </button>
        <p role="alert">{problem && (words ?? ENGLISH).say(problem)}</p>
        <GameDialog {...props} />
      </div>
      <span class="sentinel" />
    </>
  );
}

/** A small board, half lit until it is solved. */
function Picture() {
  return (
    <svg viewBox="0 0 60 60" aria-hidden="true">
      <path class="rest" d="M50 30v20H30M50 10H30M10 50V30" />
      <path class="gaps" d="M30 30h20M10 10h20M10 30h20" />
      <path d="M30 10v20" />
      <circle cx="30" cy="30" r="6.5" />
    </svg>
  );
}

/**
 * Each fact has a span of its own, so that a line breaks between facts before it breaks inside one.
 * @param {{progress: TileProps['progress'], words: Words}} props
 */
function Facts({ progress: { me, saving }, words }) {
  const time = me?.today?.elapsed_ms;
  const facts = [
    time ? clockTime(time) : !me?.today && words.say('embed-about'),
    me?.also_open && words.say('embed-also-open'),
    me?.streak && words.say('common-streak', { days: me.streak }),
    me?.xp && words.say('common-xp', { total: me.xp }),
    saving && words.say('save-saving'),
  ].filter(Boolean);
  return facts.map((fact, at) => (
    <>
      <span>{at < facts.length - 1 ? `${fact} ·` : fact}</span>{' '}
    </>
  ));
}

/** The Close button is the way out when the game does not load. @param {TileProps} props */
function GameDialog({ name, words = ENGLISH, frameAddress, onClose, onClosed }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    if (!frameAddress) return dialog.current?.close();
    dialog.current?.showModal();
    dialog.current?.querySelector('iframe')?.focus();
  }, [frameAddress]);
  return (
    <dialog ref={dialog} part="dialog" aria-label={name} onClose={onClosed}>
      {frameAddress && (
        <>
          <button type="button" class="close" onClick={onClose}>
            {words.say('common-close')}
          </button>
          <iframe src={frameAddress} title={name} allow="web-share; clipboard-write; gamepad" autofocus />
        </>
      )}
    </dialog>
  );
}
