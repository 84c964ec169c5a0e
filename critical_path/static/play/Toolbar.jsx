/** The buttons under the board. */

import { ICONS, Icon } from '../ui/controls.jsx';
import { t } from '../wording/words.js';

/** @import { View } from '../device/types.js' */
/** @typedef {{reverse: boolean, pin: boolean}} Modes What a tap on a tile does. */

/** Each has an outline of its own: a hooked arrow, an eraser, a tile that tips over, a pin and a bulb. */
const TOOL_ICONS = {
  undo: 'M8.5 5L4 9.5 8.5 14M4 9.5h11a5 5 0 010 10h-4',
  redo: 'M15.5 5L20 9.5 15.5 14M20 9.5H9a5 5 0 000 10h4',
  reset: 'M20 20H8.5l-5-5L14 4.5l7 7-8.5 8.5M8 10.5l7 7',
  reverse: 'M4 11.5h10V21H4zM20.5 13v-2a6 6 0 00-6-6H10M12.5 2l-3 3 3 3',
  pin: ICONS.pin,
  hint: 'M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0112 0c0 4-3 5-3 7.5zM10 20.5h4',
};

/** @param {View} view */
function hintCost(view) {
  if (view.link !== 'online' && view.link !== 'connecting') return 'offline';
  if (view.hintIsFree) return 'free';
  if (view.puzzle) return view.hints ? 'free' : 'practice';
  return view.hints ? 'next' : 'first';
}

/** @param {Omit<import('preact').ComponentProps<'button'>, 'name'> & {name: keyof typeof TOOL_ICONS}} props */
function Tool({ name, children, ...rest }) {
  return (
    <button class={`tool ${name}`} {...rest}>
      <Icon path={TOOL_ICONS[name]} />
      <span>{t(`play-${name}`)}</span>
      {children}
    </button>
  );
}

/** @param {{view: View, commands: import('./shortcuts.js').Commands, modes: Modes, onModes: (modes: Modes) => void}} props */
export function Toolbar({ view, commands, modes, onModes }) {
  // Undo and Redo are never `disabled`, which would drop the focus of a player who has just undone the last turn.
  return (
    <div class="tools" role="group" aria-label={t('play-controls')}>
      <Tool name="undo" aria-disabled={!view.canUndo} onClick={commands.undo} />
      <Tool name="redo" aria-disabled={!view.canRedo} onClick={commands.redo} />
      <Tool name="reset" onClick={commands.reset} />
      {
        /** @type {const} */ (['reverse', 'pin']).map((mode) => (
          <Tool
            name={mode}
            title={t(`play-${mode}-why`)}
            aria-pressed={modes[mode]}
            onClick={() => onModes({ ...modes, [mode]: !modes[mode] })}
          />
        ))
      }
      <Tool name="hint" aria-label={t('play-hint')} aria-describedby="hint-cost" onClick={commands.hint}>
        <small id="hint-cost">{t(`play-cost-${hintCost(view)}`)}</small>
      </Tool>
    </div>
  );
}
