/** What a screen asks the server for, beyond the player: it is fetched, kept fresh, and tried again when it fails. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { give } from '../device/driver.js';
import { backOffMs } from '../machine/back-off.js';

/**
 * @template Data
 * @typedef {object} Fetched
 * @property {Data} [data] The last answer. It stays through a failure.
 * @property {Error & {code?: string}} [error] Why the last request failed.
 * @property {() => void} reload
 * @property {(request: Promise<Data>) => Promise<Data>} change Takes the answer to a write as the new `data`.
 */

/**
 * The machine asks who is here whenever anything may have changed, such as when the tab or the network returns. So
 * asking again for each new `me` keeps the data as fresh as the player. Give the component the player's ID as its key.
 * @template Data
 * @param {((player: string) => Promise<Data>) | undefined} fetchFor Nothing is asked until it is given.
 * @param {import('../device/types.js').Me} me
 * @returns {Fetched<Data>}
 */
export function useFetched(fetchFor, me) {
  const [state, setState] = useState(/** @type {Pick<Fetched<Data>, 'data' | 'error'>} */ ({}));
  // Requests are counted, and only the answer to the last is heard, so that a slow one cannot undo a later one.
  const requests = useRef({ count: 0, failures: 0, timer: 0 }).current;

  function dropRequests() {
    clearTimeout(requests.timer);
    return ++requests.count;
  }

  /** @param {any} error */
  function onFailure(error) {
    if (error.status === undefined) reportError(error);
    if (error.status === 401) give('refresh');
    const waitMs = (error.retryAfterMs ?? 0) + backOffMs(++requests.failures, Math.random());
    requests.timer = window.setTimeout(reload, waitMs);
    // The page is about to follow whoever is signed in now, which is no fault.
    const isOtherPlayer = error.status === 401 || error.code === 'wrong_player';
    if (!isOtherPlayer || requests.failures > 2) setState(({ data }) => ({ data, error }));
  }

  /** @param {Data} data */
  function onAnswer(data) {
    requests.failures = 0;
    setState({ data });
  }

  function reload() {
    const request = dropRequests();
    fetchFor?.(me.player.id).then(
      (data) => request === requests.count && onAnswer(data),
      (error) => request === requests.count && onFailure(error),
    );
  }

  /** @param {Promise<Data>} request */
  async function change(request) {
    dropRequests();
    const data = await request.catch((error) => {
      // The change may have been made, and only its answer lost.
      reload();
      throw error;
    });
    dropRequests();
    onAnswer(data);
    return data;
  }

  useLayoutEffect(() => {
    // While the server is out of reach, there is nothing new to ask for.
    if (fetchFor && !(me.stale && requests.count)) reload();
  }, [fetchFor, me]);
  useLayoutEffect(() => () => void dropRequests(), []);
  return { ...state, reload, change };
}
