/** The sign-in prompt: make an account, sign in, or get back in with a recovery code. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { config } from '../device/config.js';
import { load } from '../device/driver.js';
import { framed, native } from '../device/host.js';
import { Button, Notice } from '../ui/controls.jsx';
import { Field, Form } from '../ui/Form.jsx';
import { loadPart } from '../ui/part.js';
import { useView } from '../ui/view.js';
import { t } from '../wording/words.js';
import { enter, hasSignedInHere, noteSignedInHere } from './entering.js';

/** @import { SignedOut } from '../device/types.js' */
/** @import { Mode } from './entering.js' */

// Safari's `autocorrect` property is a boolean, so the attribute is set under a name that no property has.
const VERBATIM = { required: true, autocapitalize: 'none', autoCorrect: 'off', spellcheck: false };
/** @type {Record<Mode, Mode[]>} */
const OTHER_MODES = { login: ['register', 'recover'], register: ['login'], recover: ['login'] };
/** The host signs the visitor in and hands them back. An app has been asked for a token instead. */
const HAS_HOST_LINK = !!config.signInUrl && !native;

const loadRecovery = () => import('./RecoveryDialogs.jsx');

function HostLink() {
  // A sign-in page seldom lets itself be framed.
  return (
    <a class="button primary" href={config.signInUrl} target={framed ? '_top' : undefined}>
      {config.localAccounts ? t('sign-in-through-host-instead') : t('sign-in-through-host')}
    </a>
  );
}

/** Says why the player is here if they did not choose to be, and otherwise `usual`. @param {{usual: string, why: SignedOut}} props */
function Lead({ usual, why }) {
  if (why === 'handoff_refused') {
    return <Notice id="lead">{HAS_HOST_LINK ? t('sign-in-link-failed') : t('sign-in-handoff-failed')}</Notice>;
  }
  if (why === 'session_ended') {
    const hasWayIn = HAS_HOST_LINK || config.localAccounts;
    return <Notice id="lead">{hasWayIn ? t('sign-in-session-ended') : t('sign-in-session-ended-host-only')}</Notice>;
  }
  return (
    <p class="muted" id="lead">
      {usual}
    </p>
  );
}

/**
 * Password managers go by the names and `autocomplete` values. The name takes focus, so it carries the screen's text.
 * @param {{mode: Mode, typedName: string}} props
 */
function Fields({ mode, typedName }) {
  const isNew = mode !== 'login';
  const help = mode === 'recover' ? t('sign-in-password-help') : isNew && t('sign-in-first-password-help');
  return (
    <>
      <Field
        label={t('sign-in-name')}
        {...VERBATIM}
        name="name"
        autocomplete="username"
        defaultValue={typedName}
        aria-describedby="lead"
      />
      {mode === 'recover' && (
        <Field label={t('sign-in-code')} {...VERBATIM} name="recovery_code" autocomplete="one-time-code" dir="ltr" />
      )}
      <Field
        label={mode === 'recover' ? t('sign-in-new-password') : t('sign-in-password')}
        help={help}
        name="password"
        type="password"
        required
        minlength={isNew ? 8 : undefined}
        autocomplete={isNew ? 'new-password' : 'current-password'}
      />
    </>
  );
}

/** @param {{mode: Mode, typedName: string}} props */
function AccountForm({ mode, typedName }) {
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const [isNameTaken, setNameTaken] = useState(false);
  const signsInInstead = useRef(false);

  /** @param {Record<string, string>} values */
  async function submit(values) {
    const request = signsInInstead.current ? 'login' : mode;
    const recovery = mode === 'recover' ? await loadPart(loadRecovery).catch(() => null) : null;
    const player = await enter(request, values).catch((error) => {
      if (request === 'register') setNameTaken(error.code === 'name_taken');
      throw error;
    });
    load();
    // One who has just spent a code wants the next at once.
    recovery?.offerCode(player);
  }

  function signInInstead() {
    signsInInstead.current = true;
    form.current?.requestSubmit();
    signsInInstead.current = false;
  }

  const offer = isNameTaken && <Button onClick={signInInstead}>{t('sign-in-with-taken-name')}</Button>;
  return (
    <Form action={t(`sign-in-action-${mode}`)} submit={submit} after={offer} ref={form}>
      <Fields mode={mode} typedName={typedName} />
    </Form>
  );
}

/** It takes focus when it appears, and has the machine load the player once they are in. Its words are the `sign-in` part. */
export function SignIn() {
  const why = useView().signedOut;
  const screen = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [{ mode, typedName }, setForm] = useState(() => ({
    mode: /** @type {Mode} */ (hasSignedInHere() ? 'login' : 'register'),
    typedName: '',
  }));
  /** @param {Mode} other */
  const switchTo = (other) => setForm({ mode: other, typedName: screen.current?.querySelector('input')?.value ?? '' });

  useLayoutEffect(() => {
    if (why === 'session_ended') noteSignedInHere();
  }, [why]);
  useLayoutEffect(() => {
    (screen.current?.querySelector('input') ?? screen.current?.querySelector('h1'))?.focus();
  }, [mode]);

  if (!config.localAccounts) {
    return (
      <div class="stack sign-in" ref={screen}>
        <h1 tabIndex={-1}>{t('sign-in-title-login')}</h1>
        <Lead usual={HAS_HOST_LINK ? t(`sign-in-lead-${mode}`) : t('sign-in-host-only')} why={why} />
        {HAS_HOST_LINK && <HostLink />}
      </div>
    );
  }
  return (
    <div class="stack sign-in" ref={screen}>
      <h1>{t(`sign-in-title-${mode}`)}</h1>
      <Lead usual={t(`sign-in-lead-${mode}`)} why={mode === 'login' ? why : null} />
      {HAS_HOST_LINK && mode !== 'recover' && <HostLink />}
      <AccountForm key={mode} mode={mode} typedName={typedName} />
      <div class="row">
        {OTHER_MODES[mode].map((other) => (
          <Button key={other} kind="quiet" onClick={() => switchTo(other)}>
            {t(`sign-in-link-${other}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}
