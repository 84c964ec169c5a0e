/** Saves a table of the page as a CSV file that a spreadsheet opens safely. */

/**
 * A cell that holds `<data>` gives that raw value, so dates keep their year and numbers stay numbers.
 * Users' text is always inside `<bdi>`. Unless it begins with a letter, it gets a leading apostrophe, which stops a
 * spreadsheet from running it as a formula or reading it as a number.
 * @param {HTMLTableCellElement} cell
 */
function fieldOf(cell) {
  const usersText = cell.querySelector('bdi')?.textContent;
  const raw = cell.querySelector('data')?.value;
  const shown = cell.querySelector('.button') || cell.textContent === '–' ? '' : cell.textContent;
  const text = usersText?.replace(/^(?!\p{L})/u, "'") ?? raw ?? shown ?? '';
  return `"${text.replaceAll('"', '""')}"`;
}

/** @param {HTMLTableElement} table @param {string} name Without its extension. */
export function downloadCsv(table, name) {
  const lines = [...table.rows].map((row) => `${[...row.cells].map(fieldOf).join(',')}\r\n`);
  const link = document.createElement('a');
  // Without the byte order mark, Excel reads the file in the system's own encoding.
  link.href = URL.createObjectURL(new Blob(['\ufeff', ...lines], { type: 'text/csv' }));
  link.download = `${name}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
