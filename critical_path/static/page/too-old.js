/** Shows one sentence in place of the game, in a browser that is too old for it. It is ES5, so that any can run it. */
/* eslint-disable no-var */

// These were the last to arrive of the features that the game cannot do without.
var isRecent =
  window.AbortSignal && 'timeout' in AbortSignal && window.CSS && CSS.supports('container-type', 'inline-size');

if (!isRecent) {
  var sentence = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name=too-old]')).content;
  // This ends the loading of the page, so the game's own scripts and styles never run.
  if (window.stop) window.stop();
  var body = document.documentElement.appendChild(document.createElement('body'));
  body.style.cssText = 'margin: 2em; font: 1.25em/1.5 sans-serif';
  body.appendChild(document.createElement('p')).textContent = sentence;
}
