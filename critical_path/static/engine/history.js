/** Undo and redo. They travel as plain turns, so the device keeps these stacks beside the log. */

/**
 * @typedef {[tile: number, quarters: number]} Turn
 * @typedef {{undo: Turn[], redo: Turn[]}} History The turns that each would make, the next one last.
 */

/**
 * The stacks after a move that is neither an undo nor a redo.
 * @param {History} history @param {import('./attempt.js').Move} move
 */
export function remember(history, move) {
  if (move[0] === 'reset') history.undo = [];
  else if (move[0] === 'turn') history.undo.push([move[1], 4 - move[2]]);
  else return;
  history.redo = [];
}

/**
 * The stacks for a log from another device, where a turn that takes back the one before is read as an undo.
 * @param {import('./attempt.js').PlayEvent[]} events
 */
export function historyOf(events) {
  /** @type {History} */
  const history = { undo: [], redo: [] };
  for (const [kind, , , ...values] of events) {
    if (kind === 'turn' && `${history.undo.at(-1)}` === `${values}`) history.undo.pop();
    else remember(history, /** @type {import('./attempt.js').Move} */ ([kind, ...values]));
  }
  return history;
}

/**
 * Take the last turn of a tile that is not pinned from one stack, and put its opposite on the other.
 * @param {History} history @param {'undo' | 'redo'} way @param {boolean[]} pins
 */
export function retrace(history, way, pins) {
  const index = history[way].findLastIndex(([tile]) => !pins[tile]);
  if (index < 0) return null;
  const [turn] = history[way].splice(index, 1);
  history[way === 'undo' ? 'redo' : 'undo'].push([turn[0], 4 - turn[1]]);
  return turn;
}
