/** Asks again for a page's script or styles, which a node of another release does not have. */

const MOST_TRIES = 8;

let styleTries = 0;

/** @param {number} tries */
const waitMs = (tries) => 250 * 2 ** tries;

/** A browser never asks twice for a module that failed, so the page reloads. The count outlives that in its history. */
export function retryScript() {
  const tries = history.state?.loadTries ?? 0;
  if (tries >= MOST_TRIES) return;
  history.replaceState({ ...history.state, loadTries: tries + 1 }, '');
  setTimeout(() => location.reload(), waitMs(tries));
}

/** @param {HTMLLinkElement} link */
function retryStyles(link) {
  if (styleTries >= MOST_TRIES) return;
  setTimeout(() => link.replaceWith(link.cloneNode()), waitMs(styleTries));
  styleTries++;
}

/** @param {Event} event */
function retry({ target }) {
  if (target instanceof HTMLScriptElement && target.id === 'script') retryScript();
  else if (target instanceof HTMLLinkElement && ['styles', 'operator-styles'].includes(target.id)) retryStyles(target);
}

export function retryFailedLoads() {
  addEventListener('error', retry, { capture: true });
}
