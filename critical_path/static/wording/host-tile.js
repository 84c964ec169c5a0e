/** The words of the tile on a host's page. */

import { COMMON } from './common.js';
import { SAVING } from './connection.js';
import { HOME } from './home.js';
import { SCREENS } from './play.js';

export const HOST_TILE = {
  ready: SCREENS.ready,
  playing: HOME.states.playing.title,
  done: SCREENS.locked,
  about: HOME.states.ready.lead,
  streak: COMMON.streak,
  xp: COMMON.xp,
  saving: SAVING.saving,
  failed: "Couldn't open the game. Try again.",
  blocked: 'Allow pop-ups for this site to open the game.',
  close: COMMON.close,
};
