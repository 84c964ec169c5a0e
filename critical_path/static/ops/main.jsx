/** The `/ops` page: asks for the token, then shows the figures and the controls that its role may use. */

import { render } from 'preact';
import { useState } from 'preact/hooks';

import { config } from '../device/config.js';
import { Words, useWords } from '../wording/words.js';
import { hasToken } from './api.js';
import { Dashboard } from './Dashboard.jsx';
import { TokenForm } from './TokenForm.jsx';

function Page() {
  const [isUnlocked, setUnlocked] = useState(hasToken);
  return isUnlocked ? <Dashboard /> : <TokenForm onUnlock={() => setUnlocked(true)} />;
}

/** A double click's second half would land on whatever the first half opened or uncovered. @param {MouseEvent} event */
function ignoreSecondClick(event) {
  if (event.detail < 2 || !(/** @type {Element} */ (event.target).closest('button'))) return;
  event.preventDefault();
  event.stopPropagation();
}

useWords(new Words('en', 'ltr').add(config.words));
addEventListener('click', ignoreSecondClick, true);
const main = /** @type {HTMLElement} */ (document.querySelector('main'));
main.replaceChildren();
render(<Page />, main);
