/** The buttons under the board, and their keyboard and gamepad shortcuts. */

import { icon } from '../ui/controls.js';
import { el, setAttribute, setText } from '../ui/dom.js';
import { PLAY } from '../wording/play.js';

/** @import { View } from '../device/types.js' */
/** @typedef {Record<'undo' | 'redo' | 'reset' | 'hint' | 'pause' | 'help', () => unknown>} Commands */

const TOOL_ICONS = {
  undo: 'M8.5 5L4 9.5 8.5 14M4 9.5h11a5 5 0 010 10h-4',
  redo: 'M15.5 5L20 9.5 15.5 14M20 9.5H9a5 5 0 000 10h4',
  reverse: 'M4 4v5h5M4.5 9A8 8 0 114.5 15',
  reset: 'M5.5 5v14M19 5.5v13L9.5 12z',
  hint: 'M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0112 0c0 4-3 5-3 7.5zM10 20.5h4',
};

/** @type {Record<string, keyof Commands | undefined>} */
const KEYS = { u: 'undo', y: 'redo', r: 'reset', h: 'hint', k: 'pause', '?': 'help' };
/** @type {Record<string, keyof Commands | undefined>} */
const GAMEPAD = { lb: 'undo', rb: 'redo', y: 'hint', menu: 'pause' };

/** @param {KeyboardEvent} event @returns {keyof Commands | undefined} */
function commandFor(event) {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return KEYS[key];
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

/**
 * Shortcuts work only while focus is in `region`, so that a stray letter elsewhere does nothing.
 * @param {HTMLElement} region @param {Commands} commands
 */
export function listenForShortcuts(region, commands) {
  region.addEventListener('keydown', (event) => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command === 'undo' || command === 'redo') commands[command]();
  });
  region.addEventListener('gamepadpress', (event) => {
    const command = GAMEPAD[/** @type {CustomEvent<string>} */ (event).detail];
    if (command) commands[command]();
  });
}

/** @param {View} view */
function hintCost(view) {
  const costs = PLAY.hintCosts;
  if (view.link !== 'online' && view.link !== 'connecting') return costs.offline;
  if (view.hintIsFree) return costs.free;
  if (view.puzzle) return view.hints ? costs.free : costs.practice;
  return view.hints ? costs.next : costs.first;
}

/** @param {Commands} commands */
export function toolbar(commands) {
  /** @param {keyof typeof TOOL_ICONS} name @param {() => unknown} onclick */
  const tool = (name, onclick) => el('button', { class: `tool ${name}`, onclick }, icon(TOOL_ICONS[name]), PLAY[name]);
  const undo = tool('undo', commands.undo);
  const redo = tool('redo', commands.redo);
  const hint = tool('hint', commands.hint);
  const reverse = tool('reverse', () => setAttribute(reverse, 'aria-pressed', !isReversed()));
  const isReversed = () => reverse.getAttribute('aria-pressed') === 'true';
  const cost = el('small', { id: 'hint-cost' });
  reverse.title = PLAY.reverseWhy;
  setAttribute(reverse, 'aria-pressed', false);
  hint.append(cost);
  setAttribute(hint, 'aria-label', PLAY.hint);
  setAttribute(hint, 'aria-describedby', cost.id);
  const tools = [undo, redo, reverse, tool('reset', commands.reset), hint];
  return {
    element: el('div', { class: 'tools', role: 'group', 'aria-label': PLAY.controls }, ...tools),
    isReversed,
    /** @param {View} view */
    update(view) {
      // Not `disabled`, which would drop the focus of a player who has just undone the last turn.
      setAttribute(undo, 'aria-disabled', !view.canUndo);
      setAttribute(redo, 'aria-disabled', !view.canRedo);
      setText(cost, hintCost(view));
    },
  };
}
