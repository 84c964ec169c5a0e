/** Draws the tile: the button that shows how today stands and opens the game. */

import { levelOf } from '../engine/progress.js';
import { clockTime } from '../ui/time.js';
import { Failure } from './Failure.jsx';
import { ENGLISH, directionOf } from './words.js';

/** @import { Words } from '../wording/words.js' */

/**
 * @typedef {object} TileProps
 * @property {string} name The game's.
 * @property {string} language The tag that is wanted.
 * @property {Words | undefined} words Undefined until the first have come. They may still be the last language's.
 * @property {import('./progress.js').Progress['view']} progress
 * @property {import('./errors.js').TileError | null} error Why the last tap did not open the game.
 * @property {boolean} isHeldOut
 * @property {boolean} isOpening
 * @property {() => void} onOpen
 * @property {() => void} onRetry
 */

const TITLES = { ready: 'screen-ready', playing: 'embed-playing', done: 'screen-done' };

/** @param {TileProps} props */
export function Tile({ name, language, words, progress, error, isHeldOut, isOpening, onOpen, onRetry }) {
  const lang = words?.tag ?? language;
  const state = progress.me?.state ?? 'ready';
  return (
    <>
      <div class="root" data-theme="default" lang={lang} dir={directionOf(lang)}>
        {!isHeldOut && (
          <button type="button" part="tile" data-state={state} aria-busy={isOpening} onClick={onOpen}>
            <Picture />
            <span class="words">
              <span class="name">{name}</span> <b>{words?.say(TITLES[state])}</b>{' '}
              <span class="detail">{words && <Facts progress={progress} words={words} />}</span>
            </span>
          </button>
        )}
        {error && <Failure error={error} words={words ?? ENGLISH} onRetry={onRetry} />}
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
  const about = !me?.today && words.say('embed-about'); // It has its own full stop, so no dot follows it.
  const facts = [
    time ? clockTime(time) : about,
    me?.also_open && words.say('embed-also-open'),
    me?.streak && words.say('common-streak', { days: me.streak }),
    me?.xp && words.say('common-level', { level: levelOf(me.xp) }),
    me?.xp && words.say('common-xp', { total: me.xp }),
    saving && words.say('save-saving'),
  ].filter(Boolean);
  return facts.map((fact, at) => (
    <>
      <span>{fact !== about && at < facts.length - 1 ? `${fact} ·` : fact}</span>{' '}
    </>
  ));
}
