// The lab report's behaviour: sorts the table, and steps through a board's solve.
/* global document */

/** @typedef {'edges' | 'dead_ends' | 'loop' | 'island'} Technique */
/** @typedef {[tile: number, mask: number, technique: Technique, because: number[]]} Deduction */
/** @typedef {{id: string, width: number, source: number, tiles: number[], solutions: number, steps: Deduction[][]}} Solve */

const WHY = {
  edges: 'Only one turn fits its edges.',
  dead_ends: 'Two dead ends cannot join.',
  loop: 'No turn may close a loop.',
  island: 'No turn may seal off an island.',
};
const STUCK = [
  'This board has no solution.',
  'The four techniques stop here. The one solution needs a guess.',
  'The four techniques stop here. The board has more than one solution.',
];

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const rows = /** @type {HTMLTableSectionElement} */ (find('tbody'));
const dialog = /** @type {HTMLDialogElement} */ (find('dialog'));
const slider = /** @type {HTMLInputElement} */ (find('#step'));

/** @type {Solve} The board in the dialog. */
let solve;

/**
 * Rows with no value go last, whichever way the rest run.
 * @param {HTMLTableCellElement} heading
 */
function sortBy(heading) {
  const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  find('[aria-sort]').removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  /** @param {HTMLTableRowElement} row */
  const rank = (row) => {
    const value = row.cells[heading.cellIndex].dataset.value;
    return value === undefined ? Number.MAX_VALUE : sign * Number(value);
  };
  rows.append(...[...rows.rows].sort((one, other) => rank(one) - rank(other)));
}

/** @param {HTMLElement} button */
function openSolve(button) {
  solve = JSON.parse(button.dataset.solve ?? '');
  find('#name').textContent = button.querySelector('b')?.textContent ?? '';
  find('#net-id').textContent = solve.id;
  find('#board').setAttribute('viewBox', `-1 -1 ${2 * solve.width} ${(2 * solve.tiles.length) / solve.width}`);
  slider.max = String(solve.steps.length);
  showStep(0);
  dialog.showModal();
}

/** @param {number} wanted 0 is the board as dealt. */
function showStep(wanted) {
  slider.valueAsNumber = wanted;
  const step = slider.valueAsNumber; // The slider has clamped it.
  const fresh = solve.steps[step - 1] ?? [];
  const settled = solve.steps.slice(0, step).flat().length;
  find('#status').textContent = step
    ? `Step ${step} of ${solve.steps.length}: ${settled} of ${solve.tiles.length} tiles settled`
    : 'As dealt';
  const stuck = step === solve.steps.length && settled < solve.tiles.length;
  find('#stuck').textContent = stuck ? STUCK[solve.solutions] : '';
  find('#reasons').replaceChildren(...fresh.map((deduction) => explanation(deduction, step)));
  drawWidths(step);
  drawBoard(step, fresh);
}

/** @param {number} step */
function drawWidths(step) {
  const widest = Math.max(...solve.steps.map((each) => each.length));
  const bars = solve.steps.map((each, index) => {
    const bar = document.createElement('div');
    bar.style.height = `${(100 * each.length) / widest}%`;
    bar.classList.toggle('settled', index < step);
    bar.classList.toggle('fresh', index === step - 1);
    return bar;
  });
  find('#widths').replaceChildren(...bars);
}

/**
 * @param {number} step
 * @param {Deduction[]} marked The deductions to pick out, with their reasons.
 */
function drawBoard(step, marked) {
  const settled = new Map(solve.steps.slice(0, step).flatMap((each) => each.map(([tile, mask]) => [tile, mask])));
  const fresh = new Set(marked.map(([tile]) => tile));
  const reasons = new Set(marked.flatMap(([, , , because]) => because));
  const tiles = solve.tiles.map((dealt, tile) => {
    const drawn = /** @type {SVGGElement} */ (find('#blank-tile > g').cloneNode(true));
    const [row, column] = placeOf(tile);
    drawn.setAttribute('transform', `translate(${2 * column} ${2 * row})`);
    drawn.classList.toggle('settled', settled.has(tile));
    drawn.classList.toggle('fresh', fresh.has(tile));
    drawn.classList.toggle('reason', reasons.has(tile));
    drawn.querySelector('use')?.setAttribute('href', `#mask-${settled.get(tile) ?? dealt}`);
    if (tile !== solve.source) drawn.querySelector('circle')?.remove();
    return drawn;
  });
  find('#board').replaceChildren(...tiles);
}

/** @param {number} tile */
function placeOf(tile) {
  return [Math.floor(tile / solve.width), tile % solve.width];
}

/**
 * @param {Deduction} deduction
 * @param {number} step
 */
function explanation(deduction, step) {
  const [tile, , technique, because] = deduction;
  const [row, column] = placeOf(tile);
  const place = document.createElement('b');
  place.textContent = `Row ${row + 1}, column ${column + 1}. `;
  const item = document.createElement('li');
  const count = because.length;
  item.append(place, WHY[technique], count ? ` Rests on ${count} ${count > 1 ? 'tiles' : 'tile'}.` : '');
  item.addEventListener('pointerenter', () => drawBoard(step, [deduction]));
  item.addEventListener('pointerleave', () => drawBoard(step, solve.steps[step - 1]));
  return item;
}

find('table').addEventListener('click', (event) => {
  const button = /** @type {Element} */ (event.target).closest('button');
  if (button?.dataset.solve) openSolve(button);
  else if (button) sortBy(/** @type {HTMLTableCellElement} */ (button.parentElement));
});
slider.addEventListener('input', () => showStep(slider.valueAsNumber));
find('#back').addEventListener('click', () => showStep(slider.valueAsNumber - 1));
find('#next').addEventListener('click', () => showStep(slider.valueAsNumber + 1));
find('#close').addEventListener('click', () => dialog.close());

export {};
