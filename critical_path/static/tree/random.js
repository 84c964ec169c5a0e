/** Random numbers from a seed. They use only integer arithmetic, so they are the same in every browser. */

export class Random {
  #state = 0;

  /** @param {string} seed */
  constructor(seed) {
    this.stir(seed);
  }

  /** All the numbers after this depend on the text too. @param {string} text */
  stir(text) {
    for (const letter of text) this.#state = (this.next() * 2 ** 32) ^ letter.charCodeAt(0);
  }

  /** From 0 up to 1, by SplitMix32. */
  next() {
    const state = (this.#state = (this.#state + 0x9e3779b9) | 0);
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  /** @param {number} limit */
  below(limit) {
    return Math.floor(this.next() * limit);
  }

  sign() {
    return this.next() < 0.5 ? -1 : 1;
  }
}
