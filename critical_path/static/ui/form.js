/** Labelled fields, and forms that show why they were refused. */

import { el } from './dom.js';
import { whyFailed } from './refusals.js';

let fields = 0;

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= `field-${++fields}`;
  const note = help ? el('p', { id: `${control.id}-help`, class: 'muted small' }, help) : null;
  if (note) control.setAttribute('aria-describedby', note.id);
  return el('div', { class: 'field' }, el('label', { for: control.id }, label), control, note);
}

/**
 * A form that submits once at a time. If `submit` throws, the reason is shown and what was typed stays.
 * @param {string} action The label of its button.
 * @param {HTMLElement[]} rows
 * @param {(values: Record<string, string>) => Promise<unknown>} submit Gets the fields by name.
 */
export function form(action, rows, submit) {
  const problem = el('p', { class: 'error small', role: 'alert', hidden: true });
  const send = el('button', { class: 'button primary' }, action);
  const element = el('form', { class: 'stack', method: 'post' }, ...rows, problem, send);
  element.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (send.ariaDisabled) return;
    send.ariaDisabled = 'true';
    problem.hidden = true;
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
    try {
      await submit(values);
    } catch (error) {
      problem.hidden = false;
      problem.textContent = whyFailed(error, values);
    } finally {
      send.ariaDisabled = null;
    }
  });
  return element;
}
