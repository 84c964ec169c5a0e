/** A card of the Settings screen, with a line that says how its last action went. */

import { whyFailed } from '../ui/refusals.js';

/** @import { ComponentChildren } from 'preact' */

/** @param {{children: ComponentChildren}} props */
export const Note = ({ children }) => <p class="muted small">{children}</p>;

/** @param {{title: string, class?: string, outcome?: string | false, error?: unknown, children: ComponentChildren}} props */
export function Card({ title, class: extra = '', outcome, error, children }) {
  return (
    <section class={`card ${extra}`} aria-label={title}>
      <div class="stack">
        <h2>{title}</h2>
        {children}
      </div>
      <p class={error ? 'outcome small error' : 'outcome small'} role="status">
        {error ? whyFailed(error) : outcome || null}
      </p>
    </section>
  );
}
