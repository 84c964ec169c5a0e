/** The picture of one tile: its pipes, its lamp or source, and its spin. */

import { reducedMotion } from '../ui/dom.js';
import { setAttribute, svg } from './elements.js';
import { endsOf, pipePath } from './pipes.js';

const BOX = '-51 -51 102 102';
const SPIN_MS = 190;
const SPARK = 'M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14';

/** @param {number} mask Arrowheads at a hinted tile's edges, where its ends belong. */
export function targetMarks(mask) {
  const heads = endsOf(mask).map(
    ({ x, y }) => `M${50 * x} ${50 * y}l${-16 * x - 13 * y} ${-16 * y - 13 * x}l${26 * y} ${26 * x}z`,
  );
  return svg('svg', { class: 'pipes target', viewBox: BOX, 'aria-hidden': 'true' }, svg('path', { d: heads.join('') }));
}

export class TilePicture {
  /** @type {Animation | undefined} */
  #spin;
  #spinFrom = 0;
  #strokes = ['pipe', 'flow', 'core'].map((name) => svg('path', { class: name }));

  /** @param {number} mask @param {boolean} [isSource] */
  constructor(mask, isSource) {
    this.isSource = isSource;
    this.element = svg('svg', { class: 'pipes', viewBox: BOX, 'aria-hidden': 'true' }, ...this.#strokes);
    if (isSource)
      this.element.append(svg('circle', { class: 'source', r: 22 }), svg('path', { class: 'spark', d: SPARK }));
    else if (endsOf(mask).length === 1) this.element.append(svg('circle', { class: 'lamp', r: 17 }));
    this.draw(mask, 0);
  }

  /** @param {number} mask @param {number} offered @param {import('./pipes.js').Side} [inlet] */
  draw(mask, offered, inlet) {
    const path = pipePath(mask, offered, inlet, this.isSource);
    for (const stroke of this.#strokes) setAttribute(stroke, 'd', path);
  }

  /**
   * The tile is already drawn in its new turn, and swings into it from wherever an unfinished spin had got to.
   * @param {number} quarters Clockwise, or negative for the other way.
   */
  spin(quarters) {
    if (reducedMotion.matches) return;
    const progress = this.#spin?.effect?.getComputedTiming().progress ?? 1;
    this.#spin?.cancel();
    this.#spinFrom = this.#spinFrom * (1 - progress) - 90 * quarters;
    const frames = { transform: [`rotate(${this.#spinFrom}deg)`, 'rotate(0deg)'] };
    this.#spin = this.element.animate(frames, { duration: SPIN_MS, easing: 'cubic-bezier(.2, .9, .3, 1.08)' });
  }
}
