/** Calls to `/api/ops/*`. The token stays in this tab, and travels only in a header. */

const KEY = 'critical-path:ops-token';

let token = '';
try {
  token = sessionStorage.getItem(KEY) ?? '';
} catch {
  // Storage is denied, so the token is asked for at each load.
}

export const hasToken = () => Boolean(token);

/** @param {string} value Empty to forget it. */
export function keepToken(value) {
  token = value;
  try {
    if (value) sessionStorage.setItem(KEY, value);
    else sessionStorage.removeItem(KEY);
  } catch {
    // As above.
  }
}

/**
 * Throws an Error that has the refusal's `status`, or 0 when there was no answer.
 * @param {string} method
 * @param {string} path After `/api/ops/`.
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ops(method, path, body) {
  // A header holds bytes, so a token beyond ASCII goes as its UTF-8.
  const headers = { authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` };
  const response = await fetch(`/api/ops/${path}`, { method, headers, body: body && JSON.stringify(body) }).catch(
    () => null,
  );
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const message = answer?.error?.message ?? 'The server did not answer.';
  throw Object.assign(new Error(message), { status: answer ? response?.status : 0 });
}
