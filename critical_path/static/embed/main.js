/** `<critical-path-tile>`: the dashboard tile, for a host's page. docs/embedding.md has its attributes and events. */

import { el, setText } from '../ui/dom.js';
import { clockTime } from '../ui/time.js';
import { HOST_TILE as WORDS } from '../wording/host-tile.js';
import { GAME, TileSession, fetchJson } from './session.js';
import { STYLES, picture } from './styles.js';

/** @import { Me } from '../device/types.js' */

const EVENTS = ['critical-path:completed', 'critical-path:closed'];

class CriticalPathTile extends HTMLElement {
  #session = new TileSession(() => this.getToken());
  /** @type {Me | null} */
  #me = null;
  #name = el('span', { class: 'name' });
  #title = el('b');
  #detail = el('span', { class: 'detail' });
  #button = el('button', { type: 'button', part: 'tile', onclick: () => this.#open() });
  #problem = el('p', { role: 'alert' });
  #dialog = el('dialog', { part: 'dialog', onclose: () => this.#closed() });
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  #opening = false;
  #refreshes = 0;
  #midnight = 0;
  #connected = new AbortController();

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [STYLES];
    this.#button.append(picture(), el('span', { class: 'words' }, this.#name, ' ', this.#title, ' ', this.#detail));
    root.append(this.#button, this.#problem, this.#dialog);
  }

  connectedCallback() {
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    addEventListener('message', (event) => this.#hear(event), { signal });
    // The game may have been played in another tab meanwhile.
    document.addEventListener('visibilitychange', () => document.hidden || this.refresh(), { signal });
    this.#draw();
    this.refresh();
  }

  disconnectedCallback() {
    this.#connected.abort();
    this.#dialog.close();
    this.#refreshes++;
    clearTimeout(this.#midnight);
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
  async refresh() {
    const mine = ++this.#refreshes;
    const me = await this.#session.me().catch((error) => console.warn(error));
    if (!me || mine !== this.#refreshes) return;
    this.#me = me;
    this.#draw();
    clearTimeout(this.#midnight);
    // Spread out, so that open dashboards do not all ask at the stroke of midnight.
    this.#midnight = setTimeout(() => this.refresh(), me.next_day_in_ms + Math.random() * 60000);
  }

  #draw() {
    const me = this.#me;
    const time = me?.today?.elapsed_ms;
    const facts = [time ? clockTime(time) : !me?.today && WORDS.about, me?.streak && WORDS.streak(me.streak)];
    this.#button.dataset.state = me?.state ?? 'ready';
    const name = this.getAttribute('name') ?? WORDS.name;
    this.#dialog.ariaLabel = name;
    setText(this.#name, name);
    setText(this.#title, WORDS[me?.state ?? 'ready']);
    setText(this.#detail, facts.filter(Boolean).join(' · '));
  }

  async #open() {
    if (this.#opening) return;
    // A tab may be opened only straight from the tap, so it is opened before the token comes.
    const tab = this.getAttribute('target') === 'tab' ? open('') : undefined;
    setText(this.#problem, tab === null ? WORDS.blocked : '');
    if (tab === null) return;
    this.#opening = true;
    try {
      const address = `${GAME}/play#handoff=${await this.getToken()}`;
      if (tab) {
        tab.opener = null;
        tab.location.replace(address);
      } else this.#showFrame(address);
      this.#session.track('tile_tapped', { is_played_today: !!this.#me?.today });
    } catch {
      tab?.close();
      setText(this.#problem, WORDS.failed);
    } finally {
      this.#opening = false;
    }
  }

  /** The close button is the way out when the game does not load. @param {string} src */
  #showFrame(src) {
    const allow = 'web-share; clipboard-write; gamepad';
    this.#frame = el('iframe', { src, allow, title: this.#name.textContent, autofocus: true });
    const close = el('button', { type: 'button', class: 'close', onclick: () => this.#dialog.close() }, WORDS.close);
    this.#dialog.replaceChildren(close, this.#frame);
    this.#dialog.showModal();
    this.#frame.focus();
  }

  /** @param {MessageEvent} event */
  #hear({ source, origin, data }) {
    if (origin !== GAME || !source || source !== this.#frame?.contentWindow || !EVENTS.includes(data?.type)) return;
    if (data.type === 'critical-path:closed') this.#dialog.close();
    else this.#tell(data.type, data.result);
  }

  #closed() {
    this.#dialog.replaceChildren();
    this.#frame = null;
    this.#button.focus();
    this.#tell('critical-path:closed');
  }

  /** @param {string} type @param {unknown} [detail] */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    if (this.isConnected) this.refresh();
  }
}

if (!customElements.get('critical-path-tile')) customElements.define('critical-path-tile', CriticalPathTile);
