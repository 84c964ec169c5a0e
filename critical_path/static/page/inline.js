/** The script that is written into each page, and runs before any other. */

import { address, config } from '../device/config.js';
import { showToTile } from '../device/host.js';
import { pickLanguage } from './first-language.js';
import { retryFailedLoads } from './retry-load.js';

/** The service worker's scope ends in a slash, so the bare path lies outside it. */
function addClosingSlash() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  // A site that redirects to drop closing slashes would send the page back here for ever.
  if (location.pathname !== config.base || arrival?.redirectCount) return;
  // The page's own script must not use up the host's token meanwhile.
  stop();
  location.replace(address('/') + location.search + location.hash);
}

addClosingSlash();
retryFailedLoads();
pickLanguage();
showToTile();
