/** `<critical-path-tile>`: the dashboard tile, for a host's page. docs/embedding.md has its attributes and events. */
/* global operatorsBrand */

import { subjectOf } from '../device/claims.js';
import { el, setText } from '../ui/dom.js';
import { hostPropertiesOf } from '../ui/host-properties.js';
import { tileFace } from './face.js';
import { GAME, GAME_ORIGIN, fetchJson } from './game.js';
import { TileLook } from './look.js';
import { Standing } from './standing.js';
import { ENGLISH, directionOf, languageOf, wordsIn } from './words.js';

/** How many new tokens one frame is given. Past that, they are plainly all being refused. */
const MOST_RENEWALS = 3;

class CriticalPathTile extends HTMLElement {
  static observedAttributes = ['name', 'scheme', 'lang'];

  #standing = new Standing({
    getToken: () => this.getToken(),
    changed: () => this.#draw(),
    userChanged: (subject) => this.#frame?.subject === subject || this.#dialog.close(),
    completed: (result) => this.#tell('critical-path:completed', result),
  });
  #look = new TileLook(this);
  #face = tileFace(() => this.#open());
  #problem = el('p', { role: 'alert' });
  #dialog = el('dialog', { part: 'dialog', onclose: () => this.#closed() });
  /** @type {{element: HTMLIFrameElement, subject: string, renewals: number} | null} */
  #frame = null;
  /** @type {Window | null} It outlasts the frame, whose last messages may come after it has gone. */
  #frameWindow = null;
  #opening = false;
  /** @type {import('../wording/words.js').Words | undefined} Until the first have come, the face has none. */
  #words;
  #connected = new AbortController();

  constructor() {
    super();
    this.#look.root.append(this.#face.element, this.#problem, this.#dialog);
  }

  connectedCallback() {
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    addEventListener('message', (event) => this.#hear(event), { signal });
    // In another tab the game may have been played meanwhile, or the host's user may have changed.
    document.addEventListener('visibilitychange', () => document.hidden || this.refresh(), { signal });
    addEventListener('focus', () => this.#frame || this.refresh(), { signal });
    addEventListener('online', () => this.refresh(), { signal });
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.#look.fit(), { signal });
    this.#look.fit();
    this.#draw();
    this.#standing.start();
  }

  disconnectedCallback() {
    this.#connected.abort();
    this.#dialog.close();
    this.#standing.stop();
  }

  attributeChangedCallback() {
    this.#look.fit();
    this.#draw();
  }

  /**
   * A host may put its own function in the place of this one.
   * @returns {Promise<string>} A new hand-off token.
   */
  async getToken() {
    const url = this.getAttribute('token-url');
    if (!url) throw new Error('<critical-path-tile> needs a token-url attribute or a getToken function.');
    return (await fetchJson(url, { method: 'POST' })).token;
  }

  /** A tile that cannot learn the player's progress keeps what it shows, and still opens the game. */
  refresh() {
    return this.#standing.refresh();
  }

  get #name() {
    return this.getAttribute('name') ?? operatorsBrand().name;
  }

  get #language() {
    const account = this.#standing.view.me?.language;
    return languageOf([this.lang, account?.chosen, account?.claimed]);
  }

  /** @param {string} key */
  #say(key) {
    return (this.#words ?? ENGLISH).say(key);
  }

  async #draw() {
    const tag = this.#language;
    if (tag === 'en') this.#words = ENGLISH;
    this.#drawFace();
    if (tag === this.#words?.tag || !this.isConnected) return;
    const words = await wordsIn(tag);
    if (tag !== this.#language) return;
    this.#words = words;
    this.#drawFace();
  }

  #drawFace() {
    const lang = this.#words?.tag ?? this.#language;
    Object.assign(this.#look.root, { lang, dir: directionOf(lang) });
    this.#dialog.ariaLabel = this.#name;
    this.#face.update(this.#name, this.#standing.view, this.#words);
  }

  async #open() {
    if (this.#opening) return;
    // A tab may be opened only straight from the tap, so it is opened before the token comes.
    const tab = this.getAttribute('target') === 'tab' ? open('') : undefined;
    setText(this.#problem, tab === null ? this.#say('embed-blocked') : '');
    if (tab === null) return;
    this.#opening = true;
    try {
      const handoff = await this.getToken();
      if (tab) {
        const [{ scheme }, { lang }] = [this.#look, this];
        tab.opener = null;
        tab.location.replace(
          `${GAME}/play#${new URLSearchParams({ handoff, ...(scheme && { scheme }), ...(lang && { lang }) })}`,
        );
      } else this.#showFrame(handoff);
      this.#standing.noteOpening(handoff);
    } catch {
      tab?.close();
      setText(this.#problem, this.#say('embed-failed'));
    } finally {
      this.#opening = false;
    }
  }

  /** @param {string} handoff */
  #frameAddress(handoff) {
    const look = String(new URLSearchParams(hostPropertiesOf(this)));
    const choices = { embed: 'tile', scheme: this.#look.scheme ?? '', look, lang: this.lang };
    return `${GAME}/play#${new URLSearchParams({ handoff, ...choices })}`;
  }

  /** The close button is the way out when the game does not load. @param {string} handoff */
  #showFrame(handoff) {
    const allow = 'web-share; clipboard-write; gamepad';
    const element = el('iframe', { src: this.#frameAddress(handoff), allow, title: this.#name, autofocus: true });
    const close = el(
      'button',
      { type: 'button', class: 'close', onclick: () => this.#dialog.close() },
      this.#say('common-close'),
    );
    this.#frame = { element, subject: subjectOf(handoff), renewals: 0 };
    this.#dialog.replaceChildren(close, element);
    this.#frameWindow = element.contentWindow;
    this.#dialog.showModal();
    this.#look.fitParts();
    element.focus();
  }

  /** The frame's session has ended. If the host cannot give a token, the frame already says why it is signed out. */
  async #renewFrame() {
    const frame = this.#frame;
    if (!frame || frame.renewals >= MOST_RENEWALS) return;
    frame.renewals++;
    const handoff = await this.getToken().catch(() => null);
    if (!handoff || frame !== this.#frame) return;
    if (subjectOf(handoff) === frame.subject) this.#frameWindow?.location.replace(this.#frameAddress(handoff));
    else this.#dialog.close();
  }

  /** @param {MessageEvent} event Its `source` is null when the frame that sent it has been removed since. */
  #hear({ source, origin, data }) {
    if (origin !== GAME_ORIGIN || !this.#frameWindow || (source ?? this.#frameWindow) !== this.#frameWindow) return;
    if (data?.type === 'critical-path:receipt') this.#standing.keep(data.player, data.receipt);
    else if (data?.type === 'critical-path:completed') this.#standing.confirm(data.result, data.player);
    else if (data?.type === 'critical-path:token-needed') this.#renewFrame();
    else if (data?.type === 'critical-path:closed') this.#dialog.close();
  }

  #closed() {
    this.#dialog.replaceChildren();
    this.#frame = null;
    this.#face.element.focus();
    this.#tell('critical-path:closed');
  }

  /** @param {string} type @param {unknown} [detail] */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    this.refresh();
  }
}

if (!customElements.get('critical-path-tile')) customElements.define('critical-path-tile', CriticalPathTile);
