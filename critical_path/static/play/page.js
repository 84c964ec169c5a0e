/** The play page: shows the screen for each phase of the game, and decides who takes focus. */

import { LONGEST_WAY_MS } from '../board/board.js';
import { savedMe } from '../device/session.js';
import { withWords } from '../device/words.js';
import { pageHeader, showLoadFailure } from '../page/header.js';
import { retryScript } from '../page/retry-load.js';
import { announce, topDialog } from '../ui/announce.js';
import { ICONS, iconButton } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { afterPaint, el, fill, focusOn, redrawer } from '../ui/dom.js';
import { guardTaps } from '../ui/tap-guard.js';
import { spokenTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { titleOf } from './captions.js';
import { prepareSound } from './feedback.js';
import { leave, leaveFrameOnEscape } from './leaving.js';
import { picture } from './picture.js';
import { finishedScreen, screenFor } from './screens.js';
import { isUntaught, teach } from './teaching.js';

/** @import { Change, GameControls, Result, View } from '../device/types.js' */

/**
 * @typedef {typeof import('./in-play.js')} InPlay
 * @typedef {Pick<InPlay, 'celebrate' | 'rehearse'> & {
 *   area: import('./play-area.js').PlayArea, summary: ReturnType<InPlay['summary']>}} Parts
 */

const PHASES_IN_PLAY = ['playing', 'won', 'locked'];

export class Page {
  #game;
  /** The game as the screens have it: no clock starts until all that a win needs is here. */
  #controls;
  /** @type {Parts | undefined} */
  #parts;
  #hasAskedForParts = false;
  /** @type {(() => void) | undefined} What waits for the parts. */
  #waiting;
  #header;
  #back = iconButton(ICONS.back, t('common-back'), () => leave(!!this.#game.view.puzzle));
  #picture = picture();
  #panel = el('div', { class: 'panel stack' });
  #drawPanel = redrawer(this.#panel);
  #main = el('main');
  #phase = '';
  #hasRehearsed = false;
  /** @type {(() => void) | undefined} Set between a win and its result. */
  #endCelebration;
  /** @type {HTMLDialogElement | undefined} */
  #result;

  /** @param {GameControls} game */
  constructor(game) {
    this.#game = game;
    this.#controls = {
      ...game,
      get view() {
        return game.view;
      },
      start: (/** @type {string | undefined} */ day = undefined) => this.#start(day),
    };
    const help = iconButton(ICONS.help, t('screen-help'), () => this.#help());
    this.#header = pageHeader({ before: this.#back, actions: [help] });
    document.body.prepend(this.#header.element, this.#main);
    leaveFrameOnEscape();
    prepareSound();
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => this.#load(), { once: true });
    // One who has been here before gets the parts while the server is asked who they are.
    const me = savedMe();
    if (me && !isUntaught({ me })) this.#load();
  }

  /** A failure is said to one who waits. Otherwise the page loads again, though never under a form or a dialog. */
  #load() {
    if (this.#hasAskedForParts) return;
    this.#hasAskedForParts = true;
    import('./in-play.js').then(
      ({ PlayArea, summary, celebrate, rehearse }) => {
        const area = new PlayArea(this.#game, () => this.#help());
        this.#parts = { area, summary: summary(this.#game), celebrate, rehearse };
        this.#stopWaiting()?.();
      },
      () => {
        this.#hasAskedForParts = false;
        const wasAwaited = this.#stopWaiting();
        if (topDialog() || this.#phase === 'signed_out') return;
        if (wasAwaited) showLoadFailure();
        else if (navigator.onLine) retryScript();
      },
    );
  }

  /** @param {() => void} action It takes the place of any that waits, so a double tap acts once. */
  #onceLoaded(action) {
    if (this.#parts) return action();
    this.#waiting = action;
    this.#main.ariaBusy = 'true';
    this.#load();
  }

  #stopWaiting() {
    const action = this.#waiting;
    this.#waiting = undefined;
    if (action) this.#main.ariaBusy = 'false';
    return action;
  }

  /** @param {string} [day] */
  #start(day) {
    const { phase } = this.#game.view;
    this.#onceLoaded(() => this.#game.view.phase === phase && this.#game.start(day));
  }

  /** @param {View} view @param {Change} [change] */
  update(view, change) {
    // While the board is on its way the Start button stays where it is, with its focus.
    const waiting = this.#phase === 'ready' ? 'ready' : 'loading';
    const parts = this.#parts;
    const lacksParts = !parts && PHASES_IN_PLAY.includes(view.phase);
    if (lacksParts) this.#onceLoaded(() => this.update(this.#game.view));
    const phase = lacksParts || view.phase === 'starting' ? waiting : view.phase;
    const entered = phase !== this.#phase;
    const focused = document.activeElement;
    this.#phase = phase;
    parts?.area.update(view, change);
    if (entered) this.#enter(view);
    if (this.#endCelebration) return;
    if (view.me || phase === 'signed_out') this.#header.setPlayer(phase === 'signed_out' ? null : view.me);
    if (phase !== 'playing' && phase !== 'won') this.#picture.update(phase, view);
    parts?.summary.update(view);
    const isBusy = view.phase === 'starting' || view.phase === 'loading' || view.resuming || this.#waiting;
    this.#main.ariaBusy = String(!!isBusy);
    this.#fillPanel(view);
    if (entered || !focused?.isConnected) this.#focus();
    if (!entered || phase !== 'ready') return;
    if (isUntaught(view)) this.#teachNewcomer();
    else this.#load();
  }

  /** @param {View} view */
  #enter({ result }) {
    const phase = this.#phase;
    const parts = this.#parts;
    this.#endCelebration?.();
    this.#endCelebration = undefined;
    if (phase === 'won' && result && parts) return this.#celebrate(parts, result);
    document.body.dataset.phase = phase;
    scrollTo(0, 0);
    this.#result?.close();
    if (parts) parts.area.element.inert = false;
    // Away from play the tiles are off the page altogether: nothing can be studied while the clock is stopped.
    if (phase === 'playing') fill(this.#main, parts?.area.element);
    else fill(this.#main, this.#picture.element, this.#panel);
    guardTaps();
    if (phase === 'playing' && parts && !this.#hasRehearsed) {
      this.#hasRehearsed = true;
      afterPaint(() => parts.rehearse(parts.area.element));
    }
    if (phase === 'signed_out') this.#signIn();
  }

  /** @param {View} view */
  #fillPanel(view) {
    const phase = this.#phase;
    const parts = this.#parts;
    const { me, day, title, error, resumable, unfinished, storageDenied } = view;
    if (phase === 'playing' || phase === 'signed_out' || this.#result) this.#drawPanel(null, () => []);
    else if (parts && (phase === 'won' || phase === 'locked')) {
      this.#drawPanel([phase, day, me?.day, me?.state, unfinished], () =>
        finishedScreen(view, this.#controls, parts.summary.element),
      );
    } else {
      const key = [phase, day, title, error, resumable, unfinished, storageDenied, view.save, me?.streak, me?.xp];
      this.#drawPanel([key, me?.character], () => screenFor(phase, view, this.#controls));
    }
  }

  /** The screen's main button takes focus, or else its heading. */
  #focus() {
    if (topDialog() || this.#phase === 'signed_out') return;
    if (this.#phase === 'playing') return this.#parts?.area.focus();
    /** @type {HTMLElement | null} */
    const first = this.#panel.querySelector(':scope > .primary') ?? this.#panel.querySelector('h1');
    focusOn(first);
  }

  /**
   * The verdict's frame does as little as it can, and all else waits for the next.
   * @param {Parts} parts @param {Result} result
   */
  #celebrate(parts, result) {
    const { element: playArea } = parts.area;
    if (!playArea.isConnected) {
      document.body.dataset.phase = 'playing';
      fill(this.#main, playArea);
    }
    this.#endCelebration = parts.celebrate(playArea, result, () => this.#showResult(parts));
    afterPaint(() => (document.body.dataset.phase = this.#phase));
    // What the result loads on demand has the end of the wait in which to arrive, and does not hold up the light.
    setTimeout(() => parts.summary.update(this.#game.view), LONGEST_WAY_MS);
  }

  /** @param {Parts} parts */
  #showResult({ area, summary }) {
    const { view } = this.#game;
    this.#endCelebration = undefined;
    document.body.dataset.phase = 'won';
    this.#main.ariaBusy = 'false';
    summary.update(view);
    this.#drawPanel(null, () => []);
    const onClose = () => {
      this.#result = undefined;
      if (this.#phase === 'won') this.#main.append(this.#panel);
      this.#fillPanel(this.#game.view);
      if (this.#phase === 'won') focusOn(this.#back);
      else this.#focus();
    };
    const title = titleOf(view) ?? t('result-title');
    this.#result = openDialog({ title, body: summary.element, className: 'result', onClose });
    area.element.inert = true;
    const seconds = Math.floor((view.result?.elapsed_ms ?? 0) / 1000);
    // A live region is heard only once it has been in the dialog for a moment.
    const words = view.puzzle ? t('result-announce-practice') : t('result-announce', { time: spokenTime(seconds) });
    afterPaint(() => setTimeout(() => announce(words), 50));
  }

  /** A newcomer who has pressed Start before the lesson arrives is left to play. */
  #teachNewcomer() {
    const game = this.#game;
    const isStillWanted = () => game.view.phase === 'ready' && !this.#waiting && !topDialog();
    teach(game, isStillWanted, () => this.#regainFocus()).catch(() => {});
  }

  /** The dialog hides the board, so the clock stops for it. */
  #help() {
    const game = this.#game;
    const wasPlaying = game.view.phase === 'playing';
    if (wasPlaying) game.pause();
    const onClose = () => (wasPlaying && game.view.phase === 'paused' ? game.resume() : this.#regainFocus());
    const isStillWanted = () => game.view.phase !== 'playing' && !document.querySelector('.tutorial');
    teach(game, isStillWanted, onClose).catch(showLoadFailure);
  }

  #regainFocus() {
    if (document.activeElement === document.body) this.#focus();
  }

  #signIn() {
    const show = (/** @type {typeof import('../accounts/sign-in.js')} */ { showSignIn }) =>
      this.#phase === 'signed_out' && showSignIn(this.#panel, () => this.#game.load());
    withWords(import('../accounts/sign-in.js'), 'sign-in').then(show, showLoadFailure);
  }
}
