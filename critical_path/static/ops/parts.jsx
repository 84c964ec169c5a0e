/** The small components that the sections are built from. */

import { useLayoutEffect, useRef } from 'preact/hooks';

import { Notice } from '../ui/controls.jsx';
import { Form } from '../ui/Form.jsx';
import { downloadCsv } from './csv.js';
import { usePage } from './state.js';

/** @import { ComponentChildren, ComponentProps } from 'preact' */

/** The ID of the card that has this title. @param {string} title */
export const anchorOf = (title) => title.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '');

/**
 * A ref whose element takes focus when it is first drawn, and again whenever `cause` changes.
 * @param {unknown} [cause]
 */
export function useFocus(cause) {
  const ref = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => void ref.current?.focus(), [cause]);
  return ref;
}

/** What stands in place of the page until it can be shown. @param {{children: ComponentChildren}} props */
export function Gate({ children }) {
  return (
    <div class="card stack gate">
      <h1>Operations</h1>
      {children}
    </div>
  );
}

/** @param {{title: string, note: string, children?: ComponentChildren}} props */
export function Card({ title, note, children }) {
  return (
    <section class="card stack" aria-label={title}>
      <div>
        <h3 id={anchorOf(title)} tabIndex={-1}>
          {title}
        </h3>
        <Quiet>{note}</Quiet>
      </div>
      {children}
    </section>
  );
}

/** @param {{figures: [label: string, value: string, note?: string][], kind?: '' | 'headline' | 'compact'}} props */
export function Stats({ figures, kind = '' }) {
  return (
    <dl class={`stats ${kind}`}>
      {figures.map(([label, value, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b>{value}</b>
            {note && <span class="muted">{note}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/**
 * A table that downloads as CSV, and scrolls by itself when it is too wide, or too long unless it is `tall`.
 * Its children are `Row`s. Put any text from a user inside `<bdi>`, which is how the CSV file knows to keep it as text.
 * @param {{label: string, headings: string[], tall?: boolean, kind?: 'shares', children: ComponentChildren}} props
 */
export function Table({ label, headings, tall, kind, children }) {
  const table = useRef(/** @type {any} */ (null));
  const download = () => downloadCsv(table.current, anchorOf(label));
  return (
    <div class="table">
      <div class={tall ? 'scroller tall' : 'scroller'} role="group" aria-label={label} tabIndex={0}>
        <table ref={table} class={kind}>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>{children}</tbody>
        </table>
      </div>
      <button type="button" class="link download" aria-label={`Download CSV: ${label}`} onClick={download}>
        Download CSV
      </button>
    </div>
  );
}

/** @param {{cells: ComponentChildren[]}} props */
export function Row({ cells }) {
  return (
    <tr>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  );
}

/** A form whose field and button share a line. @param {ComponentProps<typeof Form>} props */
export function InlineForm(props) {
  return (
    <div class="inline">
      <Form {...props} />
    </div>
  );
}

/** @param {ComponentProps<'p'>} props */
export const Quiet = (props) => <p class="muted small" {...props} />;

/** @param {{children: ComponentChildren}} props */
export const Warning = ({ children }) => <Notice class="notice alarm">{children}</Notice>;

/** @param {{error?: Error}} props Nothing is drawn without one. */
export function Failure({ error }) {
  if (!error) return null;
  return (
    <p class="error small" role="alert">
      {error.message}
    </p>
  );
}

/** A player's name, which opens their days. @param {{id: string, name: string}} props */
export function PlayerLink({ id, name }) {
  const { openPlayer } = usePage();
  return (
    <button type="button" class="link" onClick={() => openPlayer(id)}>
      <bdi>{name}</bdi>
    </button>
  );
}
