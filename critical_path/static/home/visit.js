/** One stay on a screen that asks the server for its content: loading it, keeping it fresh, and mending a failure. */

import { backOffMs } from '../machine/state.js';
import { focusOn } from '../ui/dom.js';
import { patch } from './patch.js';
import { loadingScreen, problemOf, problemScreen } from './placeholders.js';

/** @import { Me } from '../device/types.js' */

/**
 * @typedef {object} Screen
 * @property {(me: Me) => Promise<HTMLElement>} build
 * @property {boolean} [refreshesItself] It holds a form, so it is built only once.
 */

export class Visit {
  #screen;
  #me;
  #page;
  /** @type {HTMLElement | undefined} */
  #element;
  #problem = '';
  #needsReload = false;
  /** Only the answer to the last question is heard. */
  #asked = 0;
  #failures = 0;
  #timer = 0;
  #over = new AbortController();

  /**
   * @param {Screen} screen
   * @param {Me} me
   * @param {{present: (element: HTMLElement) => void, askWhoIsHere: () => void}} page
   */
  constructor(screen, me, page) {
    this.#screen = screen;
    this.#me = me;
    this.#page = page;
    this.#start();
  }

  /** @param {Me} me The same player. While the server is out of reach there is nothing new to ask for. */
  refresh(me) {
    const isBack = this.#me.stale;
    this.#me = me;
    if (me.stale) return;
    if (this.#needsReload) return void (isBack && location.reload());
    if (!this.#screen.refreshesItself || this.#problem) this.#ask();
  }

  end() {
    this.#over.abort();
    clearTimeout(this.#timer);
  }

  #start() {
    this.#problem = '';
    this.#page.present(loadingScreen());
    this.#ask();
  }

  async #ask() {
    const mine = ++this.#asked;
    const isHeard = () => mine === this.#asked && !this.#over.signal.aborted;
    clearTimeout(this.#timer);
    try {
      const next = await this.#screen.build(this.#me);
      if (isHeard()) this.#show(next);
    } catch (error) {
      if (isHeard()) this.#fail(error);
    }
  }

  /** @param {HTMLElement} next */
  #show(next) {
    this.#failures = 0;
    this.#problem = '';
    if (!this.#element) return this.#page.present((this.#element = next));
    const focused = document.activeElement;
    patch(this.#element, next);
    if (!focused?.isConnected) focusOn(this.#element.querySelector('h1'));
  }

  /** What is on show stays. @param {any} error */
  #fail(error) {
    const { status, code, retryAfterMs } = error;
    if (status === undefined) return this.#failToLoad(error);
    if (status === 401) this.#page.askWhoIsHere();
    this.#timer = window.setTimeout(() => this.#ask(), retryAfterMs + backOffMs(++this.#failures, Math.random()));
    // The page is about to follow whoever is signed in now, which is no fault.
    const isOtherPlayer = status === 401 || code === 'wrong_player';
    if (!isOtherPlayer || this.#failures > 2) this.#explain(error, () => this.#start());
  }

  /** A browser remembers that a module failed to load for as long as the page lives. @param {Error} error */
  #failToLoad(error) {
    const reload = () => location.reload();
    this.#needsReload = true;
    this.#explain(error, reload);
    // If the server is down, the page then hears when it is back.
    this.#page.askWhoIsHere();
    addEventListener('online', reload, { signal: this.#over.signal });
    if (!(error instanceof TypeError)) throw error;
  }

  /** @param {Error} error @param {() => unknown} tryAgain */
  #explain(error, tryAgain) {
    const [title] = problemOf(error);
    if (this.#element || title === this.#problem) return;
    this.#problem = title;
    this.#page.present(problemScreen(error, tryAgain));
  }
}
