/** The small controls that every screen uses. Each passes the props that it does not name on to its element. */

import { useState } from 'preact/hooks';

import { ICONS } from './icons.js';

/** @import { ComponentChildren, ComponentProps } from 'preact' */

export { ICONS };

/** @param {{path: string, class?: string}} props `path` is one of `ICONS`, or any other on the same grid. */
export function Icon({ path, class: extra }) {
  return (
    <svg class={extra ? `icon ${extra}` : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** @param {ComponentProps<'button'> & {kind?: '' | 'primary' | 'quiet' | 'danger'}} props */
export function Button({ kind = '', ...rest }) {
  return <button type="button" class={`button ${kind}`} {...rest} />;
}

/** @param {ComponentProps<'button'> & {icon: string, label: string}} props */
export function IconButton({ icon, label, ...rest }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon path={icon} />
    </button>
  );
}

/**
 * A switch that always shows `checked`. A tap only asks for the change.
 * @param {{label: string, checked: boolean, onChange: (on: boolean) => unknown, id?: string} & import('preact').AriaAttributes} props
 */
export function Toggle({ label, checked, onChange, ...rest }) {
  const [, drawAgain] = useState({});
  /** @param {{currentTarget: HTMLInputElement}} event */
  function changed({ currentTarget }) {
    onChange(currentTarget.checked);
    // The browser has moved the switch already. Drawing moves it back, unless `checked` has followed.
    drawAgain({});
  }
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={checked} onChange={changed} {...rest} />
      <span>{label}</span>
    </label>
  );
}

/** @param {{icon: string, children: ComponentChildren}} props */
export function Chip({ icon, children }) {
  return (
    <span class="chip">
      <Icon path={icon} />
      {children}
    </span>
  );
}

/** @param {ComponentProps<'p'> & {picture?: ComponentChildren}} props `picture` takes the place of the usual icon. */
export function Notice({ picture = <Icon path={ICONS.info} />, children, ...rest }) {
  return (
    <p class="notice" {...rest}>
      {picture}
      {children}
    </p>
  );
}
