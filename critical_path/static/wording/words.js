/** Players' words in one language. The sentences are Fluent messages, from the `.ftl` files beside this one. */

import { FluentBundle, FluentResource } from '@fluent/bundle';

/** @typedef {Record<string, string | number>} Values */

export class Words {
  #bundle;
  /** @type {Map<string, any>} A board says the same few things at every turn. */
  #made = new Map();

  /** @param {string} tag @param {string} direction @param {readonly string[]} [spoken] The browser's languages. */
  constructor(tag, direction, spoken = []) {
    this.tag = tag;
    // Mexico and Spain share the words, and not the way of writing a number. Digits are those of the game's clock.
    const regional = spoken.find((each) => each.startsWith(`${tag}-`) && /^\w+-[A-Z]{2}$/.test(each));
    this.locale = `${regional ?? tag}-u-nu-latn`;
    this.#bundle = new FluentBundle(this.locale, { useIsolating: direction === 'rtl' });
  }

  /** @param {string} source Fluent. */
  add(source) {
    this.#bundle.addResource(new FluentResource(source), { allowOverrides: true });
    return this;
  }

  /** @param {string} key */
  has(key) {
    return this.#bundle.hasMessage(key);
  }

  /** A fault in the words is reported, and never stops a game. @param {string} key @param {Values} [values] */
  say(key, values) {
    const message = this.#bundle.getMessage(key);
    if (!message) return (reportError(new Error(`No words for ${key}`)), key);
    return this.once([key, values], () => {
      /** @type {Error[]} */
      const errors = [];
      const text = this.#bundle.formatPattern(message.value ?? '', values, errors);
      for (const error of errors) reportError(error);
      return text;
    });
  }

  /** @template T @param {unknown} what Names it. @param {() => T} make @returns {T} */
  once(what, make) {
    const name = JSON.stringify(what);
    if (!this.#made.has(name)) this.#made.set(name, make());
    return this.#made.get(name);
  }
}

/** @type {Words} The page's, which its `main.js` sets before anything is drawn. */
export let words;

/** @param {Words} chosen */
export const useWords = (chosen) => (words = chosen);

/** @param {string} key @param {Values} [values] */
export const t = (key, values) => words.say(key, values);

/**
 * A text of the practice catalog, which stays as the server gave it unless the wording has it.
 * @template {string | null} Given
 * @param {'track' | 'title' | 'lesson'} kind @param {string | null} id @param {Given} given
 */
export function fromCatalog(kind, id, given) {
  const key = `catalog-${kind}-${id}`;
  return given && words.has(key) ? t(key) : given;
}

/** "up, right and down". @param {string[]} items @param {Intl.ListFormatOptions} [options] */
export function listed(items, options) {
  // The game's English is British, with no comma before "and".
  const format = () => new Intl.ListFormat(words.tag === 'en' ? 'en-GB' : words.tag, options);
  return words.once([items, options], () => words.once({ list: options }, format).format(items));
}

/** @param {number} number @param {Intl.NumberFormatOptions} [options] */
export const figure = (number, options) =>
  words.once({ number: options ?? 0 }, () => new Intl.NumberFormat(words.locale, options)).format(number);

/** For a name or a date that stands alone. @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
