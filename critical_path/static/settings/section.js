/** A card of the Settings screen, with a line that says how its last action went. */

import { el } from '../ui/dom.js';
import { whyFailed } from '../ui/refusals.js';

/** @param {string} text */
export const note = (text) => el('p', { class: 'muted small' }, text);

/**
 * @param {string} title
 * @param {...import('../ui/dom.js').Child} children
 */
export function section(title, ...children) {
  const outcome = el('p', { class: 'outcome small', role: 'status' });
  let busy = false;

  /** @param {string} text @param {boolean} [failed] */
  function say(text, failed = false) {
    outcome.textContent = text;
    outcome.classList.toggle('error', failed);
  }

  /**
   * Runs one action at a time, and shows the text that it gives or the reason that it failed.
   * @param {() => Promise<string | void>} action
   */
  async function run(action) {
    if (busy) return;
    busy = true;
    say('');
    try {
      say((await action()) ?? '');
    } catch (error) {
      say(whyFailed(error), true);
    } finally {
      busy = false;
    }
  }

  const body = el('div', { class: 'stack' }, el('h2', {}, title), ...children);
  return { element: el('section', { class: 'card', 'aria-label': title }, body, outcome), say, run };
}
