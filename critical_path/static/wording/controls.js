/** The words of the table of controls. */

export const CONTROLS = {
  columns: ['Action', 'Touch or mouse', 'Keys', 'Gamepad'],
  rows: [
    ['Move', '', 'Arrows, Tab', 'D-pad'],
    ['Turn', 'Tap', 'Enter, Space', 'A'],
    ['Turn back', 'Right-click, Reverse', 'Shift+Enter', 'B'],
    ['Pin', 'Hold, middle-click, Pin', 'P', 'X'],
    ['Undo', '', 'U, Ctrl+Z', 'LB'],
    ['Redo', '', 'Y, Ctrl+Y', 'RB'],
    ['Hint', '', 'H', 'Y'],
    ['Reset', '', 'R', ''],
    ['Pause', '', 'K', 'Menu'],
    ['Describe sides', '', 'D', ''],
    ['Help', '', '?', ''],
  ],
};
