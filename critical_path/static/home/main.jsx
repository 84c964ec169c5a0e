/** Starts the home page. */

import { render } from 'preact';

import { load, startMachine } from '../device/driver.js';
import { startBackgroundWork } from '../page/background.js';
import { loadWords } from '../page/language.js';
import { Home } from './Home.jsx';

await loadWords();
startMachine(null);
startBackgroundWork({ isLastPage: false });
load();
render(<Home />, /** @type {HTMLElement} */ (document.getElementById('page')));
