/** The state of something that a player sets going, such as a save. */

import { useRef, useState } from 'preact/hooks';

/**
 * `run` starts an action, unless the last one is still under way, so a double tap acts once. `error` is what the
 * last one threw. It is worded when it is drawn, so it follows a change of language.
 */
export function useAction() {
  const running = useRef(false);
  const [state, setState] = useState(/** @type {{busy?: boolean, error?: any}} */ ({}));
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action();
      setState({});
    } catch (error) {
      setState({ error });
    } finally {
      running.current = false;
    }
  }
  return { ...state, run };
}
