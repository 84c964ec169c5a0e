/** `<critical-path-tile>`: the dashboard tile, for a host's page. docs/reference/tile.md has its attributes and events. */
/* global operatorsBrand */

import { render } from 'preact';

import { randomId } from '../device/http.js';
import { TileError, asTileError } from './errors.js';
import { TileLook } from './look.js';
import { OpenGame, gameAddress } from './open-game.jsx';
import { Progress } from './progress.js';
import { signInFragment } from './session.js';
import { Tile } from './Tile.jsx';
import { askHost, fetchToken } from './token.js';
import { ENGLISH, languageOf, wordsIn } from './words.js';

/**
 * @typedef {object} State What the tile is drawn from, beside its attributes and the user's progress.
 * @property {import('../wording/words.js').Words | undefined} words
 * @property {TileError | null} error Why the last tap did not open the game.
 * @property {object | null} opening Set while a tap waits for its token. Clearing it cancels the tap.
 */

const SCREENS = ['play', 'stats', 'settings'];
/** The attribute that each property stands for. `lang` is one already, as on every element. */
const ATTRIBUTES = { user: 'user', tokenUrl: 'token-url', name: 'name', scheme: 'scheme', target: 'target' };
/** A tile that leaves the page this soon after a tap was in a menu that has closed, and its game stays open. */
const MENU_CLOSES_WITHIN_MS = 1000;

class CriticalPathTile extends HTMLElement {
  static observedAttributes = [...Object.values(ATTRIBUTES), 'lang'];

  /** @type {State} Only `#update` changes it, and that draws the tile again. */
  #state = { words: undefined, error: null, opening: null };
  #lastOpen = { screen: 'play', at: -Infinity };
  /** @type {(() => string | Promise<string>) | null | undefined} The host's own `getToken`. */
  #hostsGetToken;
  #fetchToken = () => fetchToken(this.getAttribute('token-url'));
  #askHost = () => askHost(() => this.getToken());
  /** @type {AbortController | null} Set while the tile is on the page, or its game is. */
  #listeners = null;
  #shadow = this.attachShadow({ mode: 'open' });
  /** @type {TileLook} */
  #look = new TileLook(this, this.#shadow, () => this.#game.update());
  /** @type {Progress} */
  #progress = new Progress({
    getToken: this.#askHost,
    changed: () => this.#update(),
    userChanged: (subject) => {
      if (subject !== null) this.#update({ error: null });
      if (this.#game.isOpen && this.#game.subject !== subject) this.close();
    },
    completed: (result) => this.#tellHost('completed', result),
    // A host may give the tile its way to a token a moment after it has put it on the page.
    failed: (error) => (this.#hostsGetToken || this.hasAttribute('token-url')) && this.#reportError(error),
  });
  /** @type {OpenGame} */
  #game = new OpenGame({
    wording: () => ({ name: this.#name, words: this.#words ?? ENGLISH, lang: this.lang }),
    look: this.#look,
    progress: this.#progress,
    getToken: this.#askHost,
    failed: (error) => this.#failToOpen(error),
    report: (error) => this.#reportError(error),
    retry: () => this.open(this.#lastOpen.screen),
    close: () => this.close(),
  });

  constructor() {
    super();
    // A property that was set before this script ran lies on the element itself, where it would hide the setter.
    for (const property of [...Object.keys(ATTRIBUTES), 'getToken'].filter((each) => Object.hasOwn(this, each))) {
      const value = Reflect.get(this, property);
      Reflect.deleteProperty(this, property);
      Reflect.set(this, property, value);
    }
  }

  connectedCallback() {
    this.#update();
    this.#look.fit();
  }

  disconnectedCallback() {
    // A tile that is only being moved is back on the page by then.
    queueMicrotask(() => {
      if (!this.isConnected && performance.now() - this.#lastOpen.at > MENU_CLOSES_WITHIN_MS) this.close();
      this.#update();
    });
  }

  /** @param {string} attribute @param {string | null} before @param {string | null} now */
  attributeChangedCallback(attribute, before, now) {
    // A tile that has not been shown yet reads its attributes when it is.
    if (before === now || !this.#shadow.firstChild) return;
    if (attribute === 'user') {
      // With no name before, the host may only now be naming the user who is already here, whose other tabs must last.
      this.#progress.forgetUser({ signOut: !!before });
      this.#update({ error: null });
      this.close();
    } else if (attribute === 'token-url') this.refresh();
    this.#update();
    this.#look.fit();
  }

  /** @returns {() => string | Promise<string>} Gives a new hand-off token. A host may set a function of its own. */
  get getToken() {
    return this.#hostsGetToken ?? this.#fetchToken;
  }

  set getToken(getToken) {
    if (getToken === this.#hostsGetToken) return;
    this.#hostsGetToken = getToken;
    this.refresh();
  }

  /** A tile that cannot learn the player's progress keeps what it shows, and still opens the game. */
  refresh() {
    return this.#progress.refresh();
  }

  /** Opens the game, or turns the open game to another screen. A failure is told by `critical-path:error`. */
  async open(screen = 'play') {
    if (!SCREENS.includes(screen)) throw new TypeError(`The screen must be one of ${SCREENS.join(', ')}.`);
    if (this.#game.subject !== undefined) return this.#game.showScreen(screen);
    this.#lastOpen = { screen, at: performance.now() };
    if (this.#state.opening) return;
    // A tab may be opened only straight from the tap, so it is opened before the token comes.
    const tab = this.getAttribute('target') === 'tab' ? window.open('') : undefined;
    if (tab === null) return this.#failToOpen(new TileError('popup_blocked', 'The browser did not allow a new tab.'));
    const opening = {};
    this.#update({ opening, error: null });
    // The look is measured now, since the tile may have left the page by the time the token comes.
    this.#look.fit();
    this.#look.forDialog();
    const answer = await this.#askHost().catch(asTileError);
    const isWanted = opening === this.#state.opening;
    if (!isWanted || answer instanceof TileError) tab?.close();
    if (!isWanted) return;
    if (answer instanceof TileError) this.#failToOpen(answer);
    else {
      const tap = randomId();
      if (tab) this.#openInTab(tab, answer);
      else this.#game.load(answer, this.#lastOpen.screen, tap);
      this.#progress.onGameOpened(answer, tap).then(() => this.#game.isOpen || this.#progress.reportTap());
    }
    this.#update({ opening: null });
  }

  /** Closes the dialog. A tab is the player's to close. */
  close() {
    const wasOpen = this.#game.isOpen;
    this.#game.close();
    this.#update({ opening: null });
    if (!wasOpen) return;
    this.#progress.reportTap();
    // The dialog gives focus back to where it was, but Safari does not focus a button that is tapped.
    if (document.activeElement === document.body) this.#shadow.querySelector('button')?.focus({ preventScroll: true });
    this.#tellHost('closed');
    this.refresh();
  }

  /** While a hold-out runs, a user counts as held out until the game says otherwise, so that no tile flashes by. */
  get #isHeldOut() {
    const { me } = this.#progress.view;
    return me ? me.offered === false : operatorsBrand().isHoldingOut;
  }

  get #name() {
    return this.getAttribute('name') ?? operatorsBrand().name;
  }

  get #language() {
    const account = this.#progress.view.me?.language;
    return languageOf([this.lang, account?.chosen, account?.claimed]);
  }

  get #words() {
    return this.#language === 'en' ? ENGLISH : this.#state.words;
  }

  /** @param {Partial<State>} [changes] */
  #update(changes) {
    this.#state = { ...this.#state, ...changes };
    const [wasHeldOut, isHeldOut] = [this.hasAttribute('held-out'), this.#isHeldOut];
    this.toggleAttribute('held-out', isHeldOut);
    render(
      <Tile
        isHeldOut={isHeldOut}
        name={this.#name}
        language={this.#language}
        words={this.#words}
        progress={this.#progress.view}
        error={this.#state.error}
        isOpening={!!this.#state.opening}
        onOpen={() => this.open()}
        onRetry={() => this.open(this.#lastOpen.screen)}
      />,
      this.#shadow,
    );
    if (wasHeldOut && !isHeldOut) this.#look.fit();
    this.#game.update();
    const isInUse = this.isConnected || this.#game.isOpen || !!this.#state.opening;
    if (isInUse && !this.#listeners) this.#start();
    if (!isInUse && this.#listeners) this.#stop();
    if (isInUse) this.#loadWords();
  }

  #start() {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    addEventListener('message', (event) => this.#game.onMessage(event), { signal });
    // In another tab the game may have been played meanwhile, or the host's user may have changed.
    document.addEventListener('visibilitychange', () => document.hidden || this.#progress.onShown(), { signal });
    addEventListener('focus', () => this.#game.isOpen || this.#progress.isRefreshing || this.refresh(), { signal });
    addEventListener('pagehide', () => this.#progress.reportTap(), { signal });
    addEventListener('online', () => this.refresh(), { signal });
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.#look.fit(), { signal });
    this.#progress.start();
  }

  #stop() {
    this.#listeners?.abort();
    this.#listeners = null;
    this.#progress.stop();
  }

  /** English stands in for words that cannot be fetched, until the next update asks again. */
  async #loadWords() {
    const tag = this.#language;
    if (tag === this.#state.words?.tag) return;
    const words = await wordsIn(tag);
    if (tag === this.#language && words !== this.#state.words) this.#update({ words });
  }

  /** @param {Window} tab @param {string} handoff */
  #openInTab(tab, handoff) {
    const [{ scheme }, { lang }, { screen }] = [this.#look, this, this.#lastOpen];
    tab.opener = null;
    tab.location.replace(
      gameAddress({ ...signInFragment(handoff), screen, ...(scheme && { scheme }), ...(lang && { lang }) }),
    );
    this.close();
  }

  /** The player is told under the tile, or in the dialog if that is up or the tile is out of sight. @param {TileError} error */
  #failToOpen(error) {
    if (error.code === 'signed_out') this.#progress.onSignedOut();
    if (this.#game.isOpen || !this.getClientRects().length) this.#game.showFailure(error);
    else this.#update({ error });
    this.#reportError(error);
  }

  /** @param {TileError} error */
  #reportError({ code, message }) {
    this.#tellHost('error', { code, message });
  }

  /** @param {string} name @param {unknown} [detail] */
  #tellHost(name, detail) {
    // An event cannot bubble up from a tile that has left the page, so the document is given one too.
    for (const target of this.isConnected ? [this] : [this, document]) {
      target.dispatchEvent(new CustomEvent(`critical-path:${name}`, { detail, bubbles: true, composed: true }));
    }
  }
}

for (const [property, attribute] of Object.entries(ATTRIBUTES)) {
  Object.defineProperty(CriticalPathTile.prototype, property, {
    configurable: true,
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value == null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

if (!customElements.get('critical-path-tile')) customElements.define('critical-path-tile', CriticalPathTile);
