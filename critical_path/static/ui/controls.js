/** Icons, and the small controls that every screen uses. */

import { ICONS } from './icons.js';
import { el, svg } from './dom.js';

export { ICONS };

/** @param {string} path */
export function icon(path) {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: path }));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {'' | 'primary' | 'quiet' | 'danger'} [kind]
 */
export function button(label, onclick, kind = '') {
  return el('button', { type: 'button', class: `button ${kind}`, onclick }, label);
}

/**
 * @param {string} path
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(path, label, onclick) {
  return el('button', { type: 'button', class: 'icon-button', 'aria-label': label, title: label, onclick }, icon(path));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
  const input = el('input', { type: 'checkbox', role: 'switch', checked });
  input.addEventListener('change', () => onChange(input.checked));
  return el('label', { class: 'switch' }, input, label);
}

/**
 * @param {string} path
 * @param {string} text
 */
export function chip(path, text) {
  return el('span', { class: 'chip' }, icon(path), text);
}

/**
 * @param {string} text
 * @param {Element} [picture]
 */
export function notice(text, picture = icon(ICONS.info)) {
  return el('p', { class: 'notice' }, picture, text);
}
