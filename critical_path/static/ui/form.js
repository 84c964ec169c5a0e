/** Labelled fields, and forms that show why they were refused. */

import { COMMON } from '../wording/common.js';
import { el } from './dom.js';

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
    try {
      await submit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element))));
    } catch (error) {
      const { status, message } = /** @type {Error & {status?: number}} */ (error);
      problem.hidden = false;
      problem.textContent = status === 0 ? COMMON.unreachable : message;
    } finally {
      send.ariaDisabled = null;
    }
  });
  return element;
}
