/** What the game says beside the board. Each note is drawn from its cause, so it goes when that does. */

import { describeHint } from '../board/labels.js';
import { withWords } from '../device/words.js';
import { announce } from '../ui/announce.js';
import { notice } from '../ui/controls.js';
import { el, fill, redrawer, setText } from '../ui/dom.js';
import { fromCatalog, t } from '../wording/words.js';
import { characterCard } from './captions.js';

/** @import { Board } from '../board/board.js' */
/** @import { BoardView, View } from '../device/types.js' */

const MIN_TILE_PX = 44;

/** @param {BoardView} board Why a board that may look finished is not. */
function faultOf(board) {
  if (!board.openEnds) return t('play-split');
  if (board.islands.includes(true)) return t('play-island');
  return board.loops.includes(true) ? t('play-loop') : '';
}

/** @param {View} view @param {BoardView} board What the player should know of their connection or their device. */
function deviceNote({ link, pickedUp, storageDenied }, board) {
  if (link === 'reconnecting' || link === 'offline') return t(`link-${link}`);
  if (pickedUp) return t('link-picked-up');
  if (storageDenied) return t('save-storage-denied');
  return board.size > 7 && board.size * MIN_TILE_PX > innerWidth ? t('play-pans') : '';
}

/** @param {boolean} isLive Whether screen readers speak it as it changes. */
function noteSlot(isLive) {
  const element = el('div', { role: isLive && 'status' });
  const draw = redrawer(element);
  return { element, say: (/** @type {string} */ text) => draw(text, () => [text && notice(text)]) };
}

export class Notes {
  /** @type {typeof import('../hints/explanation.js').explain | null | undefined} Null if it could not be loaded. */
  #explain;
  /** @type {Element | undefined} */
  #marks;
  #shownHint = '';
  #spokenHint = '';
  #redraw;
  #hint = el('div');
  #tap = noteSlot(false);
  #device = noteSlot(true);
  #fault = noteSlot(true);
  #lesson = el('p', { id: 'lesson', class: 'lesson muted small' });
  #idle = el('div', { class: 'idle muted small' });
  #drawIdle = redrawer(this.#idle);
  element = el('div', { class: 'notes' });

  /** @param {() => void} redraw Has `update` called again. */
  constructor(redraw) {
    this.#redraw = redraw;
    fill(
      this.element,
      this.#tap.element,
      this.#hint,
      this.#device.element,
      this.#fault.element,
      this.#lesson,
      this.#idle,
    );
  }

  /** @param {View} view @param {Board} board @param {string} aboutTaps Why a tap was refused, or what one now does. */
  update(view, board, aboutTaps) {
    this.#tap.say(aboutTaps);
    this.#drawHint(view, board);
    this.#fault.say(faultOf(board.view));
    this.#device.say(deviceNote(view, board.view));
    setText(this.#lesson, fromCatalog('lesson', view.puzzle, view.lesson) ?? '');
    const isUntouched = !view.turned && !view.lesson;
    this.#drawIdle([view.day, view.me?.day, isUntouched], () => [
      characterCard(view),
      isUntouched && el('p', { class: 'method' }, t('play-method')),
    ]);
  }

  clearMarks() {
    this.#marks?.remove();
  }

  repeatHint() {
    announce(this.#spokenHint);
  }

  /** @param {View} view @param {Board} board */
  #drawHint({ hint, hintPending }, board) {
    if ((hint || hintPending) && this.#explain === undefined) this.#loadExplanations();
    const isWaiting = hintPending || (hint && this.#explain === undefined);
    const explained = hint && !isWaiting ? this.#explain?.(board.view, hint) : undefined;
    this.clearMarks();
    this.#marks = explained?.marks;
    if (this.#marks) board.element.append(this.#marks);
    const shown = JSON.stringify([isWaiting, hint, explained?.spoken]);
    if (shown === this.#shownHint) return;
    this.#shownHint = shown;
    if (isWaiting || !hint) return fill(this.#hint, isWaiting && notice(t('play-hint-pending')));
    fill(this.#hint, explained?.note ?? notice(t('play-hint-plain')));
    this.#spokenHint = describeHint(board.view, hint, explained?.spoken);
    this.repeatHint();
  }

  /** Without them a hint still shows its tile and its turn. */
  async #loadExplanations() {
    try {
      const { explain, styled } = await withWords(import('../hints/explanation.js'));
      await styled;
      this.#explain = explain;
    } catch {
      this.#explain = null;
    }
    this.#redraw();
  }
}
