/**
 * What both game pages need at once. The build makes each of their modules import this file, which makes it one chunk.
 *
 * esbuild makes a chunk for each set of entry points that share code. Left alone, the parts that load on demand split
 * this into two dozen small files, which compress badly. A module that is missing here only costs one more request.
 */

import './accounts/RecoveryOffer.jsx';
import './board/Artwork.jsx';
import './board/Board.jsx';
import './board/loose-board.js';
import './device/solves.js';
import './page/background.js';
import './page/Header.jsx';
import './results/open-day.js';
import './results/outcome.js';
import './results/StarRow.jsx';
import './settings/PlayingAs.jsx';
import './ui/time.js';
