/** What every screen of the home page does: it names the tab, and places focus when it appears or loses it. */

import { useLayoutEffect } from 'preact/hooks';

import { config } from '../device/config.js';
import { topDialog } from '../ui/announce.js';
import { focusOn } from '../ui/dom.js';

/** @param {string} selector @returns {HTMLElement | null} */
const find = (selector) => document.querySelector(`main ${selector}`);

/**
 * Give it a new key for each new screen. Its heading must have a `tabIndex`.
 * @param {object} props
 * @param {boolean} [props.untitled] The tab has the game's name alone.
 * @param {string} [props.firstFocus] Selects what takes focus; the heading does if nothing matches. If that element has
 *   a value in `data-first-focus`, the page is scrolled to put it that many pixels down the window.
 * @param {import('preact').ComponentChildren} props.children
 */
export function Screen({ untitled, firstFocus = '[data-first-focus]', children }) {
  const focusedBefore = document.activeElement;
  useLayoutEffect(() => {
    const heading = find('h1');
    const name = heading?.getAttribute('aria-label') ?? heading?.textContent;
    document.title = untitled ? config.name : `${name} – ${config.name}`;
    if (!focusedBefore?.isConnected && document.activeElement === document.body && !topDialog()) focusOn(heading);
  });
  useLayoutEffect(() => {
    const target = find(firstFocus) ?? find('h1');
    scrollTo(0, 0);
    const top = target?.dataset.firstFocus;
    if (top) scrollTo(0, target.getBoundingClientRect().top - Number(top));
    focusOn(target);
    target?.scrollIntoView({ block: 'nearest' });
  }, []);
  return <>{children}</>;
}
