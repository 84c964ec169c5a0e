/** Starts the play page: today's game, or the practice puzzle that the address names. */

import { render } from 'preact';

import { Game } from '../device/game.js';
import { startBackgroundWork } from '../page/background.js';
import { loadWords } from '../page/language.js';
import { leaveFrameOnEscape } from './leaving.js';
import { PlayPage } from './PlayPage.jsx';

await loadWords();
startBackgroundWork({ isLastPage: true });
leaveFrameOnEscape();
const game = new Game(new URLSearchParams(location.search).get('puzzle') || null);
render(<PlayPage game={game} />, document.body);
game.load();
