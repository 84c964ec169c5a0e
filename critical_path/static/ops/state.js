/** The state that every section shares, and the way in which a section reads more from the server. */

import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';

import { ops } from './api.js';

/** @import { Question, Refusal, State } from './types.js' */

/**
 * @typedef {object} Controls
 * @property {number} revision Goes up with each Refresh and each change, and everything is then read again.
 * @property {(question: Question | Refusal) => void} ask Opens the dialog of a change.
 * @property {{id: string} | null} openedPlayer A new object each time that a player is opened, even the same one.
 * @property {(id: string | null) => void} openPlayer
 */

export const PageContext = createContext(/** @type {(State & Controls) | null} */ (null));

export const usePage = () => /** @type {State & Controls} */ (useContext(PageContext));

/**
 * Reads a path, and again whenever the path or one of `causes` changes. The last answer stays until the next one comes, and
 * an answer that a later read has overtaken is dropped.
 * @param {string} path After `/api/ops/`.
 * @param {...unknown} causes
 * @returns {{answer?: any, error?: Error}}
 */
export function useRead(path, ...causes) {
  const [result, setResult] = useState({});
  useEffect(() => {
    let isLatest = true;
    ops('GET', path).then(
      (answer) => isLatest && setResult({ answer }),
      (error) => isLatest && setResult((last) => ({ ...last, error })),
    );
    return () => void (isLatest = false);
  }, [path, ...causes]);
  return result;
}
