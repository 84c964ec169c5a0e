/** A screen whose script loads on demand, and whose content comes from the server. */

import { useFetched } from '../ui/fetched.js';
import { usePart } from '../ui/part.js';
import { Loading, NotLoaded, Problem } from './placeholders.jsx';
import { Screen } from './Screen.jsx';

/** @import { Me } from '../device/types.js' */

/**
 * @typedef {object} ScreenModule
 * @property {(player: string) => Promise<any>} fetchFor
 * @property {import('preact').FunctionComponent<{me: Me, data: any, fetched: any}>} Content
 * @property {boolean} [worksWithoutData] It is drawn even if `fetchFor` fails, and says so itself.
 */

/** @param {{load: () => Promise<ScreenModule>, me: Me}} props */
export function LazyScreen({ load, me }) {
  const { part, failure } = usePart(load);
  const fetched = useFetched(part?.fetchFor, me);
  const { data, error } = fetched;
  if (failure) return <NotLoaded />;
  if (part && (data !== undefined || (error && part.worksWithoutData))) {
    return (
      <Screen>
        <part.Content me={me} data={data} fetched={fetched} />
      </Screen>
    );
  }
  return error ? <Problem code={error.code} tryAgain={fetched.reload} /> : <Loading />;
}
