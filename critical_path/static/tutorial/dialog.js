/** How to play, which loads on demand: the lesson, what the stars ask, and the list of controls. */

import { withWords } from '../device/words.js';
import { showLoadFailure } from '../page/header.js';
import { announce } from '../ui/announce.js';
import { ICONS, button, icon } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { el, focusOn, redrawer, setAttribute, setText } from '../ui/dom.js';
import { loadStylesheet } from '../ui/stylesheet.js';
import { t } from '../wording/words.js';
import { Lesson, STEPS } from './lesson.js';
import stylesheet from './tutorial.css';

export const styled = loadStylesheet(stylesheet);

function controls() {
  const details = el('details', {}, el('summary', {}, t('tutorial-more')));
  const load = () =>
    withWords(import('./controls.js')).then(({ controlsTable }) => details.append(controlsTable()), showLoadFailure);
  details.addEventListener('toggle', load, { once: true });
  return details;
}

/** @param {import('./lesson.js').Step} step */
function instruction(step) {
  const place = STEPS.indexOf(step);
  const label = t('tutorial-progress', { step: place + 1, steps: STEPS.length });
  const dots = STEPS.map((_, each) => el('i', { class: each <= place && 'reached' }));
  return [
    el('div', { class: 'dots', role: 'img', 'aria-label': label }, ...dots),
    el('h3', {}, t(`tutorial-${step}`)),
    el('p', {}, t(`tutorial-${step}-how`)),
  ];
}

function stars() {
  const asked = ['solved', 'hints', 'reworks'].map((star) =>
    el(
      'li',
      { class: 'earned' },
      icon(ICONS.star),
      el('span', {}, el('b', {}, t(`result-${star}`, { count: 0 })), ' ', t(`tutorial-star-${star}`)),
    ),
  );
  return [el('p', {}, t('tutorial-solved')), el('ul', {}, ...asked)];
}

/** @param {() => void} onClose */
export function openTutorial(onClose) {
  const step = el('div', { class: 'step', id: 'lesson-step' });
  const drawStep = redrawer(step);
  const nudge = el('p', { class: 'nudge small' });
  const done = button(t('tutorial-done'), () => dialog.close());
  const pin = button(t('play-pin'), () => {
    lesson.pinning = !lesson.pinning;
    show('');
  });
  pin.prepend(icon(ICONS.pin));

  /** @param {string} missed */
  function show(missed) {
    drawStep(lesson.step, () => (lesson.step ? instruction(lesson.step) : stars()));
    lesson.board.element.classList.toggle('at-walls', lesson.step === 'wall');
    setText(nudge, missed);
    nudge.hidden = !lesson.step;
    pin.hidden = lesson.step !== 'pin';
    setAttribute(pin, 'aria-pressed', lesson.pinning);
    if (lesson.step) return;
    done.classList.add('primary');
    focusOn(done);
    announce(step.innerText);
  }

  const lesson = new Lesson(show);
  lesson.board.element.setAttribute('aria-describedby', step.id);
  const words = el('div', { class: 'words' }, step, nudge);
  const parts = [
    el('p', { class: 'goal' }, t('tutorial-goal')),
    lesson.board.element,
    words,
    el('div', { class: 'row' }, pin, done),
  ];
  const body = el('div', { class: 'stack' }, ...parts, controls());
  show('');
  const dialog = openDialog({ title: t('screen-help'), body, className: 'tutorial', onClose });
}
