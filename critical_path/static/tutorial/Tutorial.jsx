/** How to play, which loads on demand: the lesson, what the stars ask, and the list of controls. */

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

import { Board } from '../board/Board.jsx';
import { describePin, describeTurn, placeOf } from '../board/labels.js';
import { announce } from '../ui/announce.js';
import { Button, ICONS, Icon, Notice } from '../ui/controls.jsx';
import { Dialog } from '../ui/Dialog.jsx';
import { focusOn } from '../ui/dom.js';
import { usePart } from '../ui/part.js';
import { t } from '../wording/words.js';
import { NEW_LESSON, STEPS, isRight, lessonAfter, pictureOf, refusalOf, tileOf } from './lesson.js';

export { default as stylesheet } from './tutorial.css';

/** @import { Lesson, Move, Step } from './lesson.js' */

const loadControls = () => import('./ControlsTable.jsx');

function Controls() {
  const [isOpen, setIsOpen] = useState(false);
  const { part, failure } = usePart(isOpen && loadControls);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{t('tutorial-more')}</summary>
      {part && <part.ControlsTable />}
      {failure && <Notice role="alert">{t('common-not-loaded-why')}</Notice>}
    </details>
  );
}

/** @param {{step: Step}} props */
function Instruction({ step }) {
  const place = STEPS.indexOf(step);
  return (
    <>
      <div class="dots" role="img" aria-label={t('tutorial-progress', { step: place + 1, steps: STEPS.length })}>
        {STEPS.map((_, each) => (
          <i class={each <= place ? 'reached' : undefined} />
        ))}
      </div>
      <h3>{t(`tutorial-${step}`)}</h3>
      <p>{t(`tutorial-${step}-how`)}</p>
    </>
  );
}

function Stars() {
  return (
    <>
      <p>{t('tutorial-solved')}</p>
      <ul>
        {['solved', 'hints', 'reworks'].map((star) => (
          <li class="earned">
            <Icon path={ICONS.star} />
            <span>
              <b>{t(`result-${star}`, { count: 0 })}</b> {t(`tutorial-star-${star}`)}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/**
 * Says what a move did and what comes next, and takes focus there.
 * @param {HTMLElement} body @param {Lesson} lesson @param {boolean} isNewStep
 */
function guide(body, lesson, isNewStep) {
  const { step, change, tiles } = lesson;
  if (!change) return;
  if (!step) {
    focusOn(body.querySelector('.primary'));
    return announce(/** @type {HTMLElement} */ (body.querySelector('.step')).innerText);
  }
  const { view } = pictureOf(lesson);
  const next = tileOf(lesson);
  const goesOn = next !== change.tile && isRight(tiles, change.tile);
  if (goesOn) focusOn(body.querySelector('.hinted'));
  const sentences = [
    change.kind === 'pin' ? describePin(view, change.tile, change.on) : describeTurn(view, change.tile),
    isNewStep && t('tutorial-next', { title: t(`tutorial-${step}`), how: t(`tutorial-${step}-how`) }),
    goesOn && t('tutorial-where', { place: placeOf(view, next) }),
  ];
  announce(sentences.filter(Boolean).join(' '));
}

/** @param {{onClose: () => void}} props */
export function Tutorial({ onClose }) {
  const [lesson, setLesson] = useState(NEW_LESSON);
  const [nudge, setNudge] = useState(/** @type {string | null} */ (null));
  const [isPinning, setIsPinning] = useState(false);
  const { step } = lesson;
  const picture = useMemo(() => pictureOf(lesson), [lesson]);
  const body = useRef(/** @type {HTMLDivElement | null} */ (null));
  const stepBefore = useRef(step);
  useLayoutEffect(() => {
    if (body.current) guide(body.current, lesson, step !== stepBefore.current);
    stepBefore.current = step;
  }, [lesson]);

  /** @param {Move} move */
  function attempt(move) {
    if (!step) return;
    const refusal = refusalOf(lesson, move);
    setNudge(refusal);
    if (refusal) return announce(t(refusal), 'assertive');
    setIsPinning(false);
    setLesson(lessonAfter(lesson, move));
  }
  /** @type {import('../board/input.js').Moves} */
  const moves = {
    pin: (tile) => attempt({ kind: 'pin', tile, on: !lesson.pins[tile] }),
    turn: (tile, otherWay) =>
      isPinning ? moves.pin(tile) : attempt({ kind: 'turn', tile, quarters: otherWay ? 3 : 1 }),
  };
  function togglePinning() {
    setIsPinning(!isPinning);
    setNudge(null);
  }

  return (
    <Dialog title={t('screen-help')} class="tutorial" onClose={onClose}>
      <div class="stack" ref={body}>
        <p class="goal">{t('tutorial-goal')}</p>
        <Board
          {...picture}
          change={lesson.change}
          moves={moves}
          label={t('tutorial-board')}
          describedBy="lesson-step"
          class={step === 'wall' ? 'at-walls' : undefined}
        />
        <div class="words">
          <div class="step" id="lesson-step">
            {step ? <Instruction step={step} /> : <Stars />}
          </div>
          {step && <p class="nudge small">{nudge && t(nudge)}</p>}
        </div>
        <div class="row">
          {step === 'pin' && (
            <Button aria-pressed={isPinning} onClick={togglePinning}>
              <Icon path={ICONS.pin} />
              {t('play-pin')}
            </Button>
          )}
          <Button kind={step ? 'quiet' : 'primary'} onClick={() => onClose()}>
            {t(step ? 'tutorial-skip' : 'tutorial-done')}
          </Button>
        </div>
        <Controls />
      </div>
    </Dialog>
  );
}
