/** Starts the play page: today's game, or the practice puzzle that the address names. */

import { Game } from '../device/game.js';
import { startBackgroundWork } from '../page/background.js';
import { loadWords } from '../page/language.js';
import { Page } from './page.js';

await loadWords();
startBackgroundWork();
const game = new Game(new URLSearchParams(location.search).get('puzzle') || null);
const page = new Page(game);
game.subscribe((view, change) => page.update(view, change));
game.load();
