/**
 * The open game: its dialog, its frame, and the messages between them.
 *
 * A CDN may keep this script for hours after the game is upgraded. So the game must go on understanding the fragments
 * that are written here, and sending the messages that are read here.
 */

import { render } from 'preact';

import { subjectOf } from '../device/claims.js';
import { unreachable } from './errors.js';
import { GAME, GAME_ORIGIN } from './game.js';
import { GameDialog } from './GameDialog.jsx';
import { dialogStyle } from './look.js';
import { createOverlay } from './overlay.js';
import { signInFragment } from './session.js';

/** @import { TileError } from './errors.js' */

/**
 * @typedef {object} Owner The tile.
 * @property {() => {name: string, words: import('../wording/words.js').Words, lang: string}} wording
 * @property {import('./look.js').TileLook} look
 * @property {import('./progress.js').Progress} progress
 * @property {() => Promise<string>} getToken
 * @property {(error: TileError) => void} failed
 * @property {(error: TileError) => void} report Tells only the host, of a failure that the frame explains to the player.
 * @property {() => void} retry
 * @property {() => void} close
 */

/**
 * @typedef {object} Frame
 * @property {string} url The address that it was opened at.
 * @property {string} subject The host's user.
 * @property {number} renewals How many new tokens it has asked for.
 * @property {boolean} hasAnswered The game's page has arrived in it.
 * @property {boolean} isReady That page has read its fragment, and can be given another.
 * @property {boolean} wasUnreachable That page could not reach the server, and the host has been told.
 * @property {string} background The colour of that page, or empty.
 * @property {string} choices The look and language that it was last given.
 * @property {string | null} screen A screen that it has yet to be asked for.
 */

/** How many new tokens one frame is given. Past that, they are plainly all being refused. */
const MOST_RENEWALS = 3;
/** How long the game's page may take to arrive. */
const LOAD_TIMEOUT_MS = 20000;
/** A frame's `load` fires for an error page too. The game's own page sends a message, which may come this much later. */
const MESSAGE_DELAY_MS = 1000;

/** @param {Record<string, string>} fragment */
export const gameAddress = (fragment) => `${GAME}/play#${new URLSearchParams(fragment)}`;

export class OpenGame {
  #owner;
  /** @type {ReturnType<typeof createOverlay> | null} */
  #overlay = null;
  /** @type {Frame | null} */
  #frame = null;
  /** @type {TileError | null} */
  #error = null;
  /** @type {Window | null | undefined} It outlasts the frame, whose last messages may come after it has gone. */
  #frameWindow;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** Whether the dialog is up, with the game or with a failure in it. */
  get isOpen() {
    return !!this.#overlay;
  }

  /** The user whose game is in the frame. Undefined when there is no frame. */
  get subject() {
    return this.#frame?.subject;
  }

  /** @param {string} handoff @param {string} screen @param {string} tap The ID of its `tile_tapped` event. */
  load(handoff, screen, tap) {
    const choices = this.#choices;
    const frame = {
      url: gameAddress({ ...signInFragment(handoff), ...choices, screen, tap }),
      subject: subjectOf(handoff),
      renewals: 0,
      hasAnswered: false,
      isReady: false,
      wasUnreachable: false,
      background: '',
      choices: JSON.stringify(choices),
      screen: null,
    };
    this.#show(frame, null);
    this.#frameWindow = this.#overlay?.shadow.querySelector('iframe')?.contentWindow;
    this.#expectAnswer(frame, LOAD_TIMEOUT_MS);
  }

  /** @param {TileError} error */
  showFailure(error) {
    this.#show(null, error);
  }

  /** @param {string} screen */
  showScreen(screen) {
    if (this.#frame) this.#frame.screen = screen;
    this.update();
  }

  close() {
    const overlay = this.#overlay;
    this.#overlay = this.#frame = this.#error = null;
    if (overlay) render(null, overlay.shadow);
    overlay?.remove();
  }

  /** Draws the dialog, and tells the frame of any change in what the host wants. */
  update() {
    const [overlay, frame, owner] = [this.#overlay, this.#frame, this.#owner];
    if (!overlay) return;
    const { name, words } = owner.wording();
    render(
      <GameDialog
        name={name}
        words={words}
        style={dialogStyle(overlay.shadow, owner.look.forDialog(), frame?.background)}
        frame={frame}
        error={this.#error}
        onFrameLoad={() => frame && this.#expectAnswer(frame, MESSAGE_DELAY_MS)}
        onRetry={owner.retry}
        onClose={owner.close}
      />,
      overlay.shadow,
    );
    const choices = JSON.stringify(this.#choices);
    if (!frame?.isReady || (choices === frame.choices && !frame.screen)) return;
    this.#setFragment(frame.screen ? { screen: frame.screen } : {});
    Object.assign(frame, { choices, screen: null });
  }

  /** @param {MessageEvent} event Its `source` is null when the frame that sent it has been removed since. */
  onMessage({ source, origin, data }) {
    if (origin !== GAME_ORIGIN || !this.#frameWindow || (source ?? this.#frameWindow) !== this.#frameWindow) return;
    const { progress } = this.#owner;
    if (data?.type === 'critical-path:receipt') progress.onWinGranted(data.player, data.receipt, data.granted);
    else if (data?.type === 'critical-path:completed') progress.onWinConfirmed(data.player, data.result);
    else if (data?.type === 'critical-path:tap-taken') progress.onTapTaken();
    else if (data?.type === 'critical-path:token-needed') this.#renewSession();
    else if (data?.type === 'critical-path:closed') this.#owner.close();
    else if (data?.type === 'critical-path:unreachable' && this.#frame && !this.#frame.wasUnreachable) {
      this.#frame.wasUnreachable = true;
      this.#owner.report(unreachable());
    } else if (data?.type === 'critical-path:page' && this.#frame) {
      // The page says so as it arrives, and again with its colour whenever it has applied a look.
      const background = data.background ?? this.#frame.background;
      Object.assign(this.#frame, { hasAnswered: true, isReady: !!data.background, background });
      this.update();
    }
  }

  get #choices() {
    const { scheme, properties } = this.#owner.look.forDialog();
    return { embed: 'tile', scheme, look: String(new URLSearchParams(properties)), lang: this.#owner.wording().lang };
  }

  /** @param {Frame | null} frame @param {TileError | null} error */
  #show(frame, error) {
    this.#overlay ??= createOverlay(() => this.#owner.look.fit());
    [this.#frame, this.#error] = [frame, error];
    this.update();
  }

  /** @param {Frame} frame @param {number} withinMs */
  #expectAnswer(frame, withinMs) {
    setTimeout(() => frame === this.#frame && !frame.hasAnswered && this.#owner.failed(unreachable()), withinMs);
  }

  /** Changing the frame's `src` would add an entry to the host's history. @param {Record<string, string>} fragment */
  #setFragment(fragment) {
    this.#frameWindow?.location.replace(gameAddress({ ...this.#choices, ...fragment }));
  }

  /** The frame's session has ended. If the host cannot give a token, the frame already says why it is signed out. */
  async #renewSession() {
    const frame = this.#frame;
    if (!frame || frame.renewals >= MOST_RENEWALS) return;
    frame.renewals++;
    const handoff = await this.#owner.getToken().catch(() => null);
    if (frame !== this.#frame) return;
    if (!handoff) this.#owner.progress.refresh();
    else if (subjectOf(handoff) === frame.subject) this.#setFragment(signInFragment(handoff));
    else this.#owner.close();
  }
}
