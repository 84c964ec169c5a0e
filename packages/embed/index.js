/** Loads `<critical-path-tile>` from the game's own server. Importing this module does nothing by itself. */

/** The script that has been asked for, unless that failed. */
let current;
let failures = 0;

export async function loadCriticalPath(gameUrl) {
  if (typeof document === 'undefined') return;
  const url = scriptAddress(gameUrl);
  if (current && current.url !== url) throw new Error(`A page can show one game, and ${current.url} came first.`);
  if (customElements.get('critical-path-tile')) return;
  current ??= { url, loading: addScript(url) };
  await current.loading;
}

function scriptAddress(gameUrl) {
  // Without this, a variable that is not set or a bare host name would be taken for a path on the host's own site.
  if (!/^(https?:\/)?\//i.test(gameUrl)) {
    throw new TypeError(`loadCriticalPath needs the game's address, such as https://play.example.com, not ${gameUrl}.`);
  }
  const { origin, pathname } = new URL(gameUrl, location.href);
  return `${origin}${pathname.replace(/\/+$/, '')}/static/embed/tile.js`;
}

async function addScript(url) {
  // A browser never asks twice for a module that failed, so each new try has an address of its own.
  const src = failures ? `${url}?try=${failures}` : url;
  const script = Object.assign(document.createElement('script'), { type: 'module', src });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  if (customElements.get('critical-path-tile')) return;
  script.remove();
  failures++;
  current = undefined;
  throw new Error(`The tile could not be loaded from ${url}.`);
}
