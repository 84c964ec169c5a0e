/** Asks for the operator's token, and keeps it once the server has accepted it. */

import { Field, Form } from '../ui/Form.jsx';
import { keepToken, ops } from './api.js';
import { Gate, useFocus } from './parts.jsx';

/** @param {{onUnlock: () => void}} props */
export function TokenForm({ onUnlock }) {
  const input = useFocus();
  /** @param {Record<string, string>} values */
  async function unlock({ token }) {
    keepToken(token.trim());
    await ops('GET', 'state').catch((error) => {
      keepToken('');
      throw error;
    });
    onUnlock();
  }
  return (
    <Gate>
      <Form action="Unlock" submit={unlock}>
        <Field
          ref={input}
          label="Ops token"
          help="Yours from CRITICAL_PATH_OPS_TOKENS, or CRITICAL_PATH_OPS_TOKEN. It stays in this tab."
          type="password"
          name="token"
          required
          autocomplete="current-password"
        />
      </Form>
    </Gate>
  );
}
