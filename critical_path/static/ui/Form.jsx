/** Labelled fields, and forms that show why they were refused. */

import { useState } from 'preact/hooks';

import { useAction } from './action.js';
import { whyFailed } from './refusals.js';

/** @import { ComponentChildren, Ref } from 'preact' */

let fields = 0;

/**
 * An `input` with its label, or a `select` if it has children. Other props go to that control.
 * `onValue` hears each edit.
 * @param {{label: string, help?: string | false, hideLabel?: boolean, onValue?: (value: string) => void,
 *   children?: ComponentChildren, [prop: string]: any}} props
 */
export function Field({ label, help, hideLabel, onValue, children, ...rest }) {
  const [id] = useState(() => `control-${++fields}`);
  // A list gives `change` alone when a gamepad steps through it.
  const onEdit = onValue && ((/** @type {any} */ event) => onValue(event.currentTarget.value));
  const control = {
    id,
    onInput: onEdit,
    onChange: onEdit,
    'aria-describedby': help ? `${id}-help` : undefined,
    ...rest,
  };
  return (
    <div class="field">
      <label for={control.id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {children ? <select {...control}>{children}</select> : <input {...control} />}
      {help && (
        <p id={`${id}-help`} class="muted small">
          {help}
        </p>
      )}
    </div>
  );
}

/**
 * A form that submits once at a time. If `submit` throws, the reason is shown and what was typed stays.
 * @param {object} props
 * @param {string} props.action The label of its button.
 * @param {(values: Record<string, string>) => Promise<unknown>} props.submit Gets the fields by name.
 * @param {ComponentChildren} [props.children]
 * @param {ComponentChildren} [props.after] What follows the button.
 * @param {Ref<HTMLFormElement>} [props.ref]
 */
export function Form({ action, submit, children, after, ref }) {
  const { run, busy, error } = useAction();
  const [sent, setSent] = useState({});
  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  function onSubmit(event) {
    event.preventDefault();
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(event.currentTarget)));
    run(() => {
      setSent(values);
      return submit(values);
    });
  }
  return (
    <form class="stack" method="post" onSubmit={onSubmit} ref={ref}>
      {children}
      <p class="error small" role="alert" hidden={!error}>
        {error && whyFailed(error, sent)}
      </p>
      <button class="button primary" aria-disabled={busy || undefined}>
        {action}
      </button>
      {after}
    </form>
  );
}
