/** Keeps a part of the screen fresh. */

/**
 * Calls `refresh` whenever the tab or the network returns, until `element` has been on the page and left it.
 * @param {Element} element @param {() => unknown} refresh
 */
export function onReturn(element, refresh) {
  const listening = new AbortController();
  let wasShown = false;
  function returned() {
    if (element.isConnected && !document.hidden) refresh();
    if (wasShown && !element.isConnected) listening.abort();
    wasShown ||= element.isConnected;
  }
  const options = { signal: listening.signal };
  for (const type of ['focus', 'online']) addEventListener(type, returned, options);
  document.addEventListener('visibilitychange', returned, options);
}
