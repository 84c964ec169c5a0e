/** Rewrites function calls in CSS text, for browsers that lack the function. The build uses it too. */

/**
 * Replaces every call of a CSS function, nested ones included.
 * @param {string} css @param {string} name @param {(values: string[]) => string} replace Takes the call's arguments.
 * @returns {string}
 */
export function replaceCalls(css, name, replace) {
  const start = css.indexOf(`${name}(`);
  if (start < 0) return css;
  const values = [''];
  let end = start + name.length + 1;
  for (let depth = 0; end < css.length && (depth || css[end] !== ')'); end++) {
    if (css[end] === '(') depth++;
    if (css[end] === ')') depth--;
    if (css[end] === ',' && !depth) values.push('');
    else values[values.length - 1] += css[end];
  }
  const replaced = replace(values.map((value) => replaceCalls(value.trim(), name, replace)));
  return css.slice(0, start) + replaced + replaceCalls(css.slice(end + 1), name, replace);
}
