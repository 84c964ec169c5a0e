/**
 * Stylesheets for the tile. A constructed sheet needs no exception in the host's content security policy, so a
 * `<style>` element is used only where there are none, which is Safari before 16.4.
 */
/* eslint-disable browsers/supported-apis */

const CAN_CONSTRUCT = 'adoptedStyleSheets' in document;

/** @param {string} css */
function constructedSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** @param {Element | ShadowRoot} parent @param {string} css */
const appendStyle = (parent, css) =>
  parent.appendChild(Object.assign(document.createElement('style'), { textContent: css }));

/** @param {Document | ShadowRoot} root @param {string} css @returns {() => void} Takes the styles away again. */
export function addStyles(root, css) {
  if (!CAN_CONSTRUCT) {
    const style = appendStyle(root instanceof Document ? root.head : root, css);
    return () => style.remove();
  }
  const sheet = constructedSheet(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => void (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet));
}

/** Parses CSS without applying it. @param {string} css */
export function rulesOf(css) {
  const sheet = CAN_CONSTRUCT
    ? constructedSheet(css)
    : appendStyle(document.implementation.createHTMLDocument().head, css).sheet;
  return [...(sheet?.cssRules ?? [])];
}
