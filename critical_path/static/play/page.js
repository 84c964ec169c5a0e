/** The play page: shows the screen for each phase of the game, and decides who takes focus. */

import { LONGEST_WAY_MS } from '../board/board.js';
import { withWords } from '../device/words.js';
import { pageHeader, showLoadFailure } from '../page/header.js';
import { announce, topDialog } from '../ui/announce.js';
import { ICONS, iconButton } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { afterPaint, el, fill, focusOn, redrawer } from '../ui/dom.js';
import { guardTaps } from '../ui/tap-guard.js';
import { spokenTime } from '../ui/time.js';
import { t } from '../wording/words.js';
import { celebrate, rehearse } from './celebration.js';
import { prepareSound } from './feedback.js';
import { leave, leaveFrameOnEscape } from './leaving.js';
import { picture } from './picture.js';
import { PlayArea } from './play-area.js';
import { finishedScreen, screenFor, titleOf } from './screens.js';
import { summary } from './summary.js';
import { isUntaught, teach } from './teaching.js';

/** @import { Change, GameControls, Result, View } from '../device/types.js' */

export class Page {
  #game;
  #playArea;
  #summary;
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
    this.#playArea = new PlayArea(game, () => this.#help());
    this.#summary = summary(game);
    const help = iconButton(ICONS.help, t('screen-help'), () => this.#help());
    this.#header = pageHeader({ before: this.#back, actions: [help] });
    document.body.prepend(this.#header.element, this.#main);
    leaveFrameOnEscape();
    prepareSound();
  }

  /** @param {View} view @param {Change} [change] */
  update(view, change) {
    // While the board is on its way the Start button stays where it is, with its focus.
    const waiting = this.#phase === 'ready' ? 'ready' : 'loading';
    const phase = view.phase === 'starting' ? waiting : view.phase;
    const entered = phase !== this.#phase;
    const focused = document.activeElement;
    this.#phase = phase;
    this.#playArea.update(view, change);
    if (entered) this.#enter(view);
    if (this.#endCelebration) return;
    if (view.me || phase === 'signed_out') this.#header.setPlayer(phase === 'signed_out' ? null : view.me);
    if (phase !== 'playing' && phase !== 'won') this.#picture.update(phase, view);
    this.#summary.update(view);
    this.#main.ariaBusy = String(view.phase === 'starting' || view.phase === 'loading' || !!view.resuming);
    this.#fillPanel(view);
    if (entered || !focused?.isConnected) this.#focus();
    if (entered && phase === 'ready' && isUntaught(view)) this.#teachNewcomer();
  }

  /** @param {View} view */
  #enter({ result }) {
    const phase = this.#phase;
    const { element: playArea } = this.#playArea;
    this.#endCelebration?.();
    this.#endCelebration = undefined;
    if (phase === 'won' && result) return this.#celebrate(result);
    document.body.dataset.phase = phase;
    scrollTo(0, 0);
    this.#result?.close();
    playArea.inert = false;
    // Away from play the tiles are off the page altogether: nothing can be studied while the clock is stopped.
    if (phase === 'playing') fill(this.#main, playArea);
    else fill(this.#main, this.#picture.element, this.#panel);
    guardTaps();
    if (phase === 'playing' && !this.#hasRehearsed) {
      this.#hasRehearsed = true;
      afterPaint(() => rehearse(playArea));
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
      this.#drawPanel([key, me?.character], () => screenFor(phase, view, this.#game));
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

  /** @param {Result} result The verdict's frame does as little as it can, and all else waits for the next. */
  #celebrate(result) {
    const { element: playArea } = this.#playArea;
    if (!playArea.isConnected) {
      document.body.dataset.phase = 'playing';
      fill(this.#main, playArea);
    }
    this.#endCelebration = celebrate(playArea, result, () => this.#showResult());
    afterPaint(() => (document.body.dataset.phase = this.#phase));
    // What the result loads on demand has the end of the wait in which to arrive, and does not hold up the light.
    setTimeout(() => this.#summary.update(this.#game.view), LONGEST_WAY_MS);
  }

  #showResult() {
    const { view } = this.#game;
    this.#endCelebration = undefined;
    document.body.dataset.phase = 'won';
    this.#main.ariaBusy = 'false';
    this.#summary.update(view);
    this.#drawPanel(null, () => []);
    const onClose = () => {
      this.#result = undefined;
      if (this.#phase === 'won') this.#main.append(this.#panel);
      this.#fillPanel(this.#game.view);
      if (this.#phase === 'won') focusOn(this.#back);
      else this.#focus();
    };
    const title = titleOf(view) ?? t('result-title');
    this.#result = openDialog({ title, body: this.#summary.element, className: 'result', onClose });
    this.#playArea.element.inert = true;
    const seconds = Math.floor((view.result?.elapsed_ms ?? 0) / 1000);
    // A live region is heard only once it has been in the dialog for a moment.
    const words = view.puzzle ? t('result-announce-practice') : t('result-announce', { time: spokenTime(seconds) });
    afterPaint(() => setTimeout(() => announce(words), 50));
  }

  /** A newcomer who has pressed Start before the lesson arrives is left to play. */
  #teachNewcomer() {
    const game = this.#game;
    const isStillWanted = () => game.view.phase === 'ready' && !topDialog();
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
