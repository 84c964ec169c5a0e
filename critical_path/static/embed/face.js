/** The button that is the tile's face: a small board, the game's name and how today stands. */

import { el, redrawer, setText, svg } from '../ui/dom.js';
import { clockTime } from '../ui/time.js';

/** @import { Words } from '../wording/words.js' */
/** @typedef {import('./standing.js').Standing['view']} View */

const TITLES = { ready: 'screen-ready', playing: 'embed-playing', done: 'screen-done' };

/** A small board, half lit until it is solved. */
function picture() {
  return svg(
    'svg',
    { viewBox: '0 0 60 60', 'aria-hidden': true },
    svg('path', { class: 'rest', d: 'M50 30v20H30M50 10H30M10 50V30' }),
    svg('path', { class: 'gaps', d: 'M30 30h20M10 10h20M10 30h20' }),
    svg('path', { d: 'M30 10v20' }),
    svg('circle', { cx: 30, cy: 30, r: 6.5 }),
  );
}

/** @param {View} view @param {Words} words */
function factsOf({ me, saving }, words) {
  const time = me?.today?.elapsed_ms;
  return [
    time ? clockTime(time) : !me?.today && words.say('embed-about'),
    me?.streak && words.say('common-streak', { days: me.streak }),
    me?.xp && words.say('common-xp', { total: me.xp }),
    saving && words.say('save-saving'),
  ].filter(Boolean);
}

/** @param {() => void} onclick */
export function tileFace(onclick) {
  const [name, title, detail] = [el('span', { class: 'name' }), el('b'), el('span', { class: 'detail' })];
  const lines = el('span', { class: 'words' }, name, ' ', title, ' ', detail);
  const element = el('button', { type: 'button', part: 'tile', onclick }, picture(), lines);
  const drawDetail = redrawer(detail);
  return {
    element,
    /** @param {string} gameName @param {View} view @param {Words} [words] */
    update(gameName, view, words) {
      const state = view.me?.state ?? 'ready';
      element.dataset.state = state;
      setText(name, gameName);
      if (!words) return;
      setText(title, words.say(TITLES[state]));
      const facts = factsOf(view, words);
      // A line breaks between facts before it breaks inside one.
      const spans = facts.map((fact, at) => el('span', {}, at < facts.length - 1 ? `${fact} ·` : `${fact}`));
      drawDetail(facts, () => spans.flatMap((span) => [span, ' ']));
    },
  };
}
