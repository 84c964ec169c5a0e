/** The picture of one tile: its pipes, its lamp or source, and its spin. */

import { setAttribute, svg } from '../ui/dom.js';
import { endsOf, pipePath } from './pipes.js';

const SPIN_MS = 190;
const SPARK = 'M0-17Q3-3 17 0Q3 3 0 17Q-3 3-17 0Q-3-3 0-17';
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

export class TilePicture {
  /** @type {Animation | undefined} */
  #spin;
  #spinFrom = 0;
  #strokes = ['pipe', 'flow', 'core'].map((name) => svg('path', { class: name }));

  /** @param {number} mask @param {boolean} [isSource] */
  constructor(mask, isSource) {
    this.isSource = isSource;
    this.element = svg('svg', { class: 'pipes', viewBox: '-51 -51 102 102', 'aria-hidden': true }, ...this.#strokes);
    if (isSource) this.element.append(svg('circle', { class: 'source', r: 27 }), svg('path', { class: 'spark', d: SPARK }));
    else if (endsOf(mask).length === 1) this.element.append(svg('circle', { class: 'lamp', r: 18 }));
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
    if (stillness.matches) return;
    const progress = this.#spin?.effect?.getComputedTiming().progress ?? 1;
    this.#spin?.cancel();
    this.#spinFrom = this.#spinFrom * (1 - progress) - 90 * quarters;
    const frames = { transform: [`rotate(${this.#spinFrom}deg)`, 'rotate(0deg)'] };
    this.#spin = this.element.animate(frames, { duration: SPIN_MS, easing: 'cubic-bezier(.2, .9, .3, 1.08)' });
  }
}
