/** The CSS properties with which a host makes the Default theme. */

const NAMES = ['background', 'surface', 'text', 'muted', 'accent', 'board', 'lit', 'lamp', 'font', 'radius'];

export const HOST_PROPERTIES = NAMES.map((name) => `--critical-path-${name}`);

/** @param {Element} element @returns {Record<string, string>} Those that have a value on it. */
export function hostPropertiesOf(element) {
  const style = getComputedStyle(element);
  const values = HOST_PROPERTIES.map((property) => [property, style.getPropertyValue(property)]);
  return Object.fromEntries(values.filter(([, value]) => value));
}
