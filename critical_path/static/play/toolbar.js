/** The buttons under the board. */

import { ICONS, icon } from '../ui/controls.js';
import { el, setAttribute, setText } from '../ui/dom.js';
import { t } from '../wording/words.js';

/** @import { View } from '../device/types.js' */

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

/** @param {keyof typeof TOOL_ICONS} name @param {() => unknown} onclick */
const tool = (name, onclick) =>
  el('button', { class: `tool ${name}`, onclick }, icon(TOOL_ICONS[name]), el('span', {}, t(`play-${name}`)));

/** @param {import('./shortcuts.js').Commands} commands @param {() => void} onModeChange */
export function toolbar(commands, onModeChange) {
  /** What a tap on a tile does. */
  const modes = { reverse: false, pin: false };

  /** @param {keyof typeof modes} name @param {string} title */
  function modeSwitch(name, title) {
    const element = tool(name, () => {
      modes[name] = !modes[name];
      setAttribute(element, 'aria-pressed', modes[name]);
      onModeChange();
    });
    element.title = title;
    setAttribute(element, 'aria-pressed', false);
    return element;
  }

  const undo = tool('undo', commands.undo);
  const redo = tool('redo', commands.redo);
  const hint = tool('hint', commands.hint);
  const cost = el('small', { id: 'hint-cost' });
  hint.append(cost);
  setAttribute(hint, 'aria-label', t('play-hint'));
  setAttribute(hint, 'aria-describedby', cost.id);
  const switches = [modeSwitch('reverse', t('play-reverse-why')), modeSwitch('pin', t('play-pin-why'))];
  const tools = [undo, redo, tool('reset', commands.reset), ...switches, hint];
  return {
    element: el('div', { class: 'tools', role: 'group', 'aria-label': t('play-controls') }, ...tools),
    modes,
    /** @param {View} view */
    update(view) {
      // Not `disabled`, which would drop the focus of a player who has just undone the last turn.
      setAttribute(undo, 'aria-disabled', !view.canUndo);
      setAttribute(redo, 'aria-disabled', !view.canRedo);
      setText(cost, t(`play-cost-${hintCost(view)}`));
    },
  };
}
