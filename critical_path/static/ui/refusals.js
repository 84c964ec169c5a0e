/** Words why a request failed. The server's own messages are English, so its code chooses the sentence. */

import { t, words } from '../wording/words.js';

/** @type {Record<string, string | undefined>} Codes that read the same to a player. */
const SAME_AS = {
  too_many_requests: 'too_many_tries',
  store_down: 'busy',
  no_password: 'left_to_host',
  local_accounts_off: 'left_to_host',
};

/** One code covers several causes, and what was sent tells which. @param {string} code @param {Record<string, string>} sent */
function causeOf(code, { name, password, new_password: fresh = password, recovery_code: recoveryCode }) {
  if (code === 'bad_credentials' && recoveryCode) return 'bad_credentials-code';
  if (code !== 'bad_request' || fresh === undefined) return SAME_AS[code] ?? code;
  const isBadName = name !== undefined && !/^\s*(?=.*[^\s\p{C}])\P{Cc}{1,40}?\s*$/u.test(name);
  return isBadName || /^.{8,256}$/u.test(fresh) ? 'bad_request-name' : 'bad_request-password';
}

/** "in 5 minutes". @param {number} seconds */
function after(seconds) {
  const format = new Intl.RelativeTimeFormat(words.locale);
  return seconds < 60 ? format.format(seconds || 1, 'second') : format.format(Math.ceil(seconds / 60), 'minute');
}

/** A failure that the page itself has found. Its message is a key of the wording. */
export class Refusal extends Error {}

/** @param {any} error @param {Record<string, string>} [sent] A form's fields. @returns {string} */
export function whyFailed(error, sent = {}) {
  const { status, code, message, waitS } = error;
  if (error instanceof Refusal) return t(message);
  if (status === 0) return t('common-unreachable');
  // The ops page shows the server's own words.
  if (!status || !words.has('refusal-other')) return message;
  const key = `refusal-${causeOf(code, sent)}`;
  return t(words.has(key) ? key : 'refusal-other', { when: after(waitS) });
}
