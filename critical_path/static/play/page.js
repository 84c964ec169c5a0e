/** The play page: shows the screen for each phase of the game, and decides who takes focus. */

import { artwork } from '../board/artwork.js';
import { framed, tellHost } from '../device/host.js';
import { pageHeader, showLoadFailure } from '../page/header.js';
import { announce, topDialog } from '../ui/announce.js';
import { ICONS, iconButton } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { afterPaint, el, fill, focusOn, redrawer } from '../ui/dom.js';
import { preferences } from '../ui/preferences.js';
import { COMMON } from '../wording/common.js';
import { RESULT, TUTORIAL } from '../wording/play.js';
import { PlayArea } from './play-area.js';
import { finishedScreen, screenFor } from './screens.js';
import { warmUpSummary, summary } from './summary.js';
import { openTutorial } from './tutorial.js';

/** @import { Change, GameControls, View } from '../device/types.js' */

/** For this long the result dialog ignores taps, which would be meant for the board. */
const SETTLE_MS = 450;
const LIT_PHASES = ['signed_out', 'ready', 'locked'];

export class Page {
  #game;
  #playArea;
  #summary;
  #header;
  #back = iconButton(ICONS.back, COMMON.back, () => this.#leave());
  #picture = el('div', { class: 'picture' });
  #panel = el('div', { class: 'panel stack' });
  #drawPicture = redrawer(this.#picture);
  #drawPanel = redrawer(this.#panel);
  #main = el('main');
  #phase = '';
  #warmedUp = false;
  /** @type {HTMLDialogElement | undefined} */
  #result;

  /** @param {GameControls} game */
  constructor(game) {
    this.#game = game;
    this.#playArea = new PlayArea(game, () => this.#help());
    this.#summary = summary(game);
    const help = iconButton(ICONS.help, TUTORIAL.title, () => this.#help());
    this.#header = pageHeader({ before: this.#back, actions: [help] });
    document.body.prepend(this.#header.element, this.#main);
  }

  /** @param {View} view @param {Change} [change] */
  update(view, change) {
    // While the board is on its way the Start button stays where it is, with its focus.
    const waiting = this.#phase === 'ready' ? 'ready' : 'loading';
    const phase = view.phase === 'starting' ? waiting : view.phase;
    const entered = phase !== this.#phase;
    const focused = document.activeElement;
    this.#phase = phase;
    if (view.me || phase === 'signed_out') this.#header.setPlayer(phase === 'signed_out' ? null : view.me);
    if (view.board && (phase === 'playing' || phase === 'won')) this.#playArea.update(view, view.board, change);
    this.#summary.update(view);
    if (entered) this.#enter(view);
    this.#main.ariaBusy = String(view.phase === 'starting' || view.phase === 'loading');
    this.#fillPanel(view);
    if (entered || !focused?.isConnected) this.#focus();
    if (entered && phase === 'ready') this.#teachNewcomer(view);
  }

  /** @param {View} view */
  #enter(view) {
    const phase = this.#phase;
    // Making room for the result lays the whole board out again, so that waits until the verdict has been painted.
    const layOut = () => (document.body.dataset.phase = this.#phase);
    if (phase === 'won') afterPaint(layOut);
    else layOut();
    scrollTo(0, 0);
    if (phase !== 'won') this.#result?.close();
    // Away from play the tiles are off the page altogether: nothing can be studied while the clock is stopped.
    if (phase === 'playing') fill(this.#main, this.#playArea.element);
    else if (phase === 'won') this.#celebrate(view);
    else {
      const lit = LIT_PHASES.includes(phase);
      this.#drawPicture(lit, () => [artwork(lit)]);
      fill(this.#main, this.#picture, this.#panel);
    }
    if (phase === 'playing' && !this.#warmedUp) {
      this.#warmedUp = true;
      afterPaint(() => warmUpSummary(this.#game));
    }
    if (phase === 'signed_out') this.#signIn();
  }

  /** @param {View} view */
  #fillPanel(view) {
    const phase = this.#phase;
    const { me, day, title, error, resumable, unfinished, storageDenied } = view;
    if (phase === 'playing' || phase === 'signed_out' || this.#result) this.#drawPanel(null, () => []);
    else if (phase === 'won' || phase === 'locked') {
      this.#drawPanel([phase, day, me?.day, me?.state, unfinished], () =>
        finishedScreen(view, this.#game, this.#summary.element),
      );
    } else {
      const key = [phase, day, title, error, resumable, unfinished, storageDenied, view.save, me?.streak, me?.xp];
      this.#drawPanel(key, () => screenFor(phase, view, this.#game));
    }
  }

  /** The screen's main button takes focus, or else its heading. */
  #focus() {
    if (topDialog() || this.#phase === 'signed_out') return;
    if (this.#phase === 'playing') return this.#playArea.focus();
    /** @type {HTMLElement | null} */
    const first = this.#panel.querySelector(':scope > .primary') ?? this.#panel.querySelector('h1');
    focusOn(first);
  }

  /** @param {View} view */
  #celebrate(view) {
    if (!this.#playArea.element.isConnected) fill(this.#main, this.#playArea.element);
    this.#main.append(this.#panel);
    this.#drawPanel(null, () => []);
    const onClose = () => {
      this.#result = undefined;
      this.#fillPanel(this.#game.view);
      if (this.#phase === 'won') focusOn(this.#back);
      else this.#focus();
    };
    const title = view.title ?? RESULT.title;
    const dialog = openDialog({
      title,
      body: this.#summary.element,
      className: 'result settling',
      onClose,
      urgent: true,
    });
    this.#result = dialog;
    // The finished board takes whatever room the dialog leaves it.
    const board = /** @type {HTMLElement} */ (this.#main.querySelector('.board'));
    const fitBoard = () => dialog.open && board.style.setProperty('--sheet', `${dialog.offsetHeight}px`);
    afterPaint(() => new ResizeObserver(fitBoard).observe(dialog));
    setTimeout(() => dialog.classList.remove('settling'), SETTLE_MS);
    const seconds = Math.floor((view.result?.elapsed_ms ?? 0) / 1000);
    // A live region is heard only once it has been in the dialog for a moment.
    const words = view.puzzle ? RESULT.announcePractice : RESULT.announce(seconds);
    afterPaint(() => setTimeout(() => announce(words), 50));
  }

  /** @param {View} view How-to-play opens by itself only for a player who has begun no game on any device. */
  #teachNewcomer({ me, resumable }) {
    if (!preferences.taught && !resumable && !me?.best_streak && !topDialog()) this.#help();
  }

  /** The dialog hides the board, so the clock stops for it. */
  #help() {
    const game = this.#game;
    const wasPlaying = game.view.phase === 'playing';
    if (wasPlaying) game.pause();
    openTutorial(!preferences.taught, () => {
      if (wasPlaying && game.view.phase === 'paused') game.resume();
      else if (document.activeElement === document.body) this.#focus();
    });
  }

  #signIn() {
    const show = (/** @type {typeof import('../accounts/sign-in.js')} */ { showSignIn }) =>
      this.#phase === 'signed_out' && showSignIn(this.#panel, () => this.#game.load());
    import('../accounts/sign-in.js').then(show, showLoadFailure);
  }

  #leave() {
    if (framed) tellHost('closed');
    else location.assign(this.#game.view.puzzle ? '/#practice' : '/');
  }
}
