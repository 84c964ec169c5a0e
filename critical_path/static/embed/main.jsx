/** `<critical-path-tile>`: the dashboard tile, for a host's page. docs/embedding.md has its attributes and events. */
/* global operatorsBrand */

import { render } from 'preact';

import { subjectOf } from '../device/claims.js';
import { hostPropertiesOf } from '../ui/host-properties.js';
import { GAME, GAME_ORIGIN } from './game.js';
import { TileLook } from './look.js';
import { Progress } from './progress.js';
import { signInFragment } from './session.js';
import { Tile } from './Tile.jsx';
import { ENGLISH, languageOf, wordsIn } from './words.js';

/**
 * @typedef {object} State What the tile is drawn from, beside its attributes and the user's progress.
 * @property {import('../wording/words.js').Words | undefined} words
 * @property {string | null} problem
 * @property {{url: string, subject: string, renewals: number} | null} frame The game, while it is open.
 */

/** How many new tokens one frame is given. Past that, they are plainly all being refused. */
const MOST_RENEWALS = 3;
const TOKEN_TIMEOUT_MS = 15000;

class CriticalPathTile extends HTMLElement {
  static observedAttributes = ['name', 'scheme', 'lang'];

  /** @type {State} Only `#update` changes it, and that draws the tile again. */
  #state = { words: undefined, problem: null, frame: null };
  #progress = new Progress({
    getToken: () => this.getToken(),
    changed: () => this.#update(),
    userChanged: (subject) => this.#state.frame?.subject === subject || this.#close(),
    completed: (result) => this.#tellHost('critical-path:completed', result),
  });
  #shadow = this.attachShadow({ mode: 'open' });
  #look = new TileLook(this, this.#shadow);
  /** @type {Window | null | undefined} It outlasts the frame, whose last messages may come after it has gone. */
  #frameWindow;
  #isOpening = false;
  #listeners = new AbortController();

  connectedCallback() {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    addEventListener('message', (event) => this.#onMessage(event), { signal });
    // In another tab the game may have been played meanwhile, or the host's user may have changed.
    document.addEventListener('visibilitychange', () => document.hidden || this.refresh(), { signal });
    addEventListener('focus', () => this.#state.frame || this.refresh(), { signal });
    addEventListener('online', () => this.refresh(), { signal });
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.#look.fit(), { signal });
    this.#update();
    this.#look.fit();
    this.#progress.start();
  }

  disconnectedCallback() {
    this.#listeners.abort();
    this.#close();
    this.#progress.stop();
  }

  attributeChangedCallback() {
    this.#update();
    this.#look.fit();
  }

  /**
   * A host may put its own function in the place of this one.
   * @returns {Promise<string>} A new hand-off token.
   */
  async getToken() {
    const url = this.getAttribute('token-url');
    if (!url) throw new Error('<critical-path-tile> needs a token-url attribute or a getToken function.');
    const response = await fetch(url, { method: 'POST', signal: AbortSignal.timeout(TOKEN_TIMEOUT_MS) });
    if (!response.ok)
      throw Object.assign(new Error(`${url} answered ${response.status}.`), { status: response.status });
    return (await response.json()).token;
  }

  /** A tile that cannot learn the player's progress keeps what it shows, and still opens the game. */
  refresh() {
    return this.#progress.refresh();
  }

  get #language() {
    const account = this.#progress.view.me?.language;
    return languageOf([this.lang, account?.chosen, account?.claimed]);
  }

  /** @param {Partial<State>} [changes] */
  #update(changes) {
    this.#state = { ...this.#state, ...changes };
    this.#draw();
    if (this.isConnected) this.#loadWords();
  }

  #draw() {
    const { words, problem, frame } = this.#state;
    const language = this.#language;
    render(
      <Tile
        name={this.getAttribute('name') ?? operatorsBrand().name}
        language={language}
        words={language === 'en' ? ENGLISH : words}
        progress={this.#progress.view}
        problem={problem}
        frameAddress={frame?.url ?? null}
        onOpen={() => this.#open()}
        onClose={() => this.#close()}
        onClosed={() => this.#onClosed()}
      />,
      this.#shadow,
    );
  }

  /** English stands in for words that cannot be fetched, until the next update asks again. */
  async #loadWords() {
    const tag = this.#language;
    if (tag === this.#state.words?.tag) return;
    const words = await wordsIn(tag);
    if (tag === this.#language && words !== this.#state.words) this.#update({ words });
  }

  async #open() {
    if (this.#isOpening) return;
    // A tab may be opened only straight from the tap, so it is opened before the token comes.
    const tab = this.getAttribute('target') === 'tab' ? open('') : undefined;
    this.#update({ problem: tab === null ? 'embed-blocked' : null });
    if (tab === null) return;
    this.#isOpening = true;
    try {
      const handoff = await this.getToken();
      if (tab) this.#openInTab(tab, handoff);
      else this.#openInFrame(handoff);
      this.#progress.onGameOpened(handoff);
    } catch {
      tab?.close();
      this.#update({ problem: 'embed-failed' });
    } finally {
      this.#isOpening = false;
    }
  }

  /** @param {Window} tab @param {string} handoff */
  #openInTab(tab, handoff) {
    const [{ scheme }, { lang }] = [this.#look, this];
    const choices = { ...(scheme && { scheme }), ...(lang && { lang }) };
    tab.opener = null;
    tab.location.replace(`${GAME}/play#${new URLSearchParams({ ...signInFragment(handoff), ...choices })}`);
  }

  /** @param {string} handoff */
  #openInFrame(handoff) {
    // The tile may have left the page while its token was on the way.
    if (!this.isConnected) return;
    this.#update({ frame: { url: this.#frameAddress(handoff), subject: subjectOf(handoff), renewals: 0 } });
    this.#frameWindow = this.#shadow.querySelector('iframe')?.contentWindow;
    this.#look.fitParts();
  }

  /** @param {string} handoff */
  #frameAddress(handoff) {
    const look = String(new URLSearchParams(hostPropertiesOf(this)));
    const choices = { embed: 'tile', scheme: this.#look.scheme ?? '', look, lang: this.lang };
    return `${GAME}/play#${new URLSearchParams({ ...signInFragment(handoff), ...choices })}`;
  }

  /** The frame's session has ended. If the host cannot give a token, the frame already says why it is signed out. */
  async #renewFrame() {
    const { frame } = this.#state;
    if (!frame || frame.renewals >= MOST_RENEWALS) return;
    frame.renewals++;
    const handoff = await this.getToken().catch(() => null);
    if (!handoff || frame !== this.#state.frame) return;
    // Changing the frame's `src` would add an entry to the host's history.
    if (subjectOf(handoff) === frame.subject) this.#frameWindow?.location.replace(this.#frameAddress(handoff));
    else this.#close();
  }

  /** @param {MessageEvent} event Its `source` is null when the frame that sent it has been removed since. */
  #onMessage({ source, origin, data }) {
    if (origin !== GAME_ORIGIN || !this.#frameWindow || (source ?? this.#frameWindow) !== this.#frameWindow) return;
    if (data?.type === 'critical-path:receipt') this.#progress.onWinGranted(data.player, data.receipt);
    else if (data?.type === 'critical-path:completed') this.#progress.onWinConfirmed(data.player, data.result);
    else if (data?.type === 'critical-path:token-needed') this.#renewFrame();
    else if (data?.type === 'critical-path:closed') this.#close();
  }

  #close() {
    this.#update({ frame: null });
  }

  #onClosed() {
    // Escape closes the dialog without asking us.
    this.#close();
    this.#shadow.querySelector('button')?.focus();
    this.#tellHost('critical-path:closed');
  }

  /** @param {string} type @param {unknown} [detail] */
  #tellHost(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    this.refresh();
  }
}

if (!customElements.get('critical-path-tile')) customElements.define('critical-path-tile', CriticalPathTile);
