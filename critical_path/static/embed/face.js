/** The button that is the tile's face: a small board, the game's name and how today stands. */

import { el, redrawer, setText, svg } from '../ui/dom.js';
import { clockTime } from '../ui/time.js';
import { HOST_TILE as WORDS } from '../wording/host-tile.js';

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

/** @param {import('./standing.js').Standing['view']} view */
function factsOf({ me, saving }) {
  const time = me?.today?.elapsed_ms;
  return [
    time ? clockTime(time) : !me?.today && WORDS.about,
    me?.streak && WORDS.streak(me.streak),
    me?.xp && WORDS.xp(me.xp),
    saving && WORDS.saving,
  ].filter(Boolean);
}

/** @param {() => void} onclick */
export function tileFace(onclick) {
  const [name, title, detail] = [el('span', { class: 'name' }), el('b'), el('span', { class: 'detail' })];
  const words = el('span', { class: 'words' }, name, ' ', title, ' ', detail);
  const element = el('button', { type: 'button', part: 'tile', onclick }, picture(), words);
  const drawDetail = redrawer(detail);
  return {
    element,
    /** @param {string} gameName @param {import('./standing.js').Standing['view']} view */
    update(gameName, view) {
      const state = view.me?.state ?? 'ready';
      element.dataset.state = state;
      setText(name, gameName);
      setText(title, WORDS[state]);
      const facts = factsOf(view);
      // A line breaks between facts before it breaks inside one.
      const spans = facts.map((fact, at) => el('span', {}, at < facts.length - 1 ? `${fact} ·` : `${fact}`));
      drawDetail(facts, () => spans.flatMap((span) => [span, ' ']));
    },
  };
}
