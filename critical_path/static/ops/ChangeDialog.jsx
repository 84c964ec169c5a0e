/** The dialog that asks why before every change, and then makes it. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { announce, topDialog } from '../ui/announce.js';
import { Dialog } from '../ui/Dialog.jsx';
import { Field, Form } from '../ui/Form.jsx';
import { Failure } from './parts.jsx';

/** @import { Question, Refusal } from './types.js' */
/** @typedef {{question: Question | Refusal, key: string, heading?: HTMLElement | null}} Asked */

/** `crypto.randomUUID` is missing from a page on plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * Gives `ask`, which opens the dialog unless one is open, and the `dialog` to draw.
 * @param {(failure?: Error) => void} refresh Called after every try at a change.
 */
export function useChangeDialog(refresh) {
  const [asked, setAsked] = useState(/** @type {Asked | null} */ (null));
  const [finished, setFinished] = useState(/** @type {Asked | null} */ (null));

  useLayoutEffect(() => {
    if (!finished) return;
    // The button that opened the dialog may be about to go, so focus moves to its section's heading, which stays.
    if (!topDialog()) finished.heading?.focus({ preventScroll: true });
    announce('Done.');
  }, [finished]);

  /** @param {Question | Refusal} question */
  function ask(question) {
    const heading = document.activeElement?.closest('section')?.querySelector('h3');
    setAsked((open) => open ?? { question, key: newKey(), heading });
  }

  if (!asked) return { ask, dialog: null };
  const { question, key } = asked;
  const close = () => setAsked((open) => (open === asked ? null : open));

  function closeRefusal() {
    close();
    refresh(); // The page offered something that the server refuses, so it is probably out of date.
  }

  function onDone() {
    close();
    setFinished(asked);
    refresh();
  }

  const dialog =
    'refusal' in question ? (
      <Dialog key={key} title={question.title} onClose={closeRefusal}>
        <Failure error={question.refusal} />
      </Dialog>
    ) : (
      <Dialog key={key} title={question.title} onClose={close}>
        <ReasonForm question={question} requestKey={key} onDone={onDone} onFailed={refresh} />
      </Dialog>
    );
  return { ask, dialog };
}

/**
 * @param {object} props
 * @param {Question} props.question
 * @param {string} props.requestKey Every try carries the same one, so that the server cannot act twice.
 * @param {() => void} props.onDone
 * @param {(unshown?: Error) => void} props.onFailed Gets the error only if the form has gone, and cannot show it.
 */
function ReasonForm({ question, requestKey, onDone, onFailed }) {
  const { title, text, action, reasonIsOptional, details, change } = question;
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  /** @param {Record<string, string>} values */
  async function submit(values) {
    await change({ reason: values.reason, key: requestKey }, values).catch((error) => {
      // The change may have been made all the same: only the answer was lost, or another operator was first.
      onFailed(form.current?.closest('dialog')?.open ? undefined : new Error(`${title}: ${error.message}`));
      throw error;
    });
    onDone();
  }
  return (
    <Form action={action} submit={submit} ref={form}>
      <p>{text}</p>
      {details}
      <Field
        label={reasonIsOptional ? 'Reason (optional)' : 'Reason'}
        help="Kept on the record, with your name."
        name="reason"
        required={!reasonIsOptional}
        maxLength={500}
        autocomplete="off"
        data-autofocus
      />
    </Form>
  );
}
