/** The dashboard: the tile that leads into today's board, and the ways to the other screens. */

import { recoveryOffer } from '../accounts/recovery-offer.js';
import { artwork } from '../board/artwork.js';
import { track } from '../device/analytics.js';
import { address, config } from '../device/config.js';
import { comparisonText, starRow } from '../results/outcome.js';
import { ICONS, chip, icon, notice } from '../ui/controls.js';
import { el, redrawer, setText } from '../ui/dom.js';
import { clockTime, localTime, longDay } from '../ui/time.js';
import { t } from '../wording/words.js';

/** @import { Result } from '../device/types.js' */
/** @import { Player } from './player.js' */

const ONWARD = 'M9.5 5l7 7-7 7';
const MENU_ICONS = {
  stats: 'M6 19v-6M12 19V5M18 19v-9',
  practice: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  settings:
    'M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M9.5 13.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
};

/** @param {keyof typeof MENU_ICONS} screen */
function menuLink(screen) {
  const name = t(screen === 'practice' ? 'screen-practice' : `${screen}-title`);
  const about = t(`home-about-${screen}`);
  const words = el('span', {}, el('b', {}, name), ' ', el('span', { class: 'muted small' }, about));
  return el('a', { class: 'card', href: `#${screen}` }, icon(MENU_ICONS[screen]), words, icon(ONWARD));
}

function menu() {
  const links = [menuLink('stats'), config.practice && menuLink('practice'), menuLink('settings')];
  return el('nav', { class: 'menu', 'aria-label': t('home-menu') }, ...links);
}

/** @param {Result} result */
function outcome({ elapsed_ms, stars, comparison }) {
  if (elapsed_ms === null) return [el('p', {}, t('result-restored'))];
  const figures = el('p', { class: 'today-time' }, el('b', {}, clockTime(elapsed_ms)), starRow(stars ?? 0));
  return [figures, comparison && el('p', {}, comparisonText(comparison))];
}

/** @param {Player} player */
function earnings({ me, offer }) {
  return [
    me.streak > 0 && chip(ICONS.flame, t('common-streak', { days: me.streak })),
    !!me.xp && chip(ICONS.bolt, t('common-xp', { total: me.xp })),
    offer.save === 'saving' && el('span', { class: 'small' }, t('save-saving')),
  ];
}

/** The tile is updated in place, so that a refresh never takes focus or a tap from its link. */
function todayTile() {
  let playedToday = false;
  const [art, details, earned] = ['today-art', 'today-details', 'row'].map((name) => el('div', { class: name }));
  const [drawArt, drawDetails, drawEarned] = [art, details, earned].map(redrawer);
  const date = el('p', { class: 'eyebrow' });
  const title = el('h1', { id: 'today-title' });
  const onclick = () => track('tile_tapped', { is_played_today: playedToday });
  const way = el('a', { class: 'button primary', href: address('/play'), 'aria-describedby': title.id, onclick });
  return {
    element: el(
      'section',
      { class: 'today' },
      art,
      el('div', { class: 'today-words' }, date, title, details, earned, way),
    ),
    /** @param {Player} player */
    update(player) {
      const { me, offer } = player;
      playedToday = !!me.today;
      const state = playedToday ? 'done' : offer.resumable ? 'playing' : 'ready';
      const lead = t(offer.resumable ? 'home-playing-lead' : 'embed-about');
      setText(date, longDay(me.day));
      setText(title, t(state === 'playing' ? 'embed-playing' : `screen-${state}`));
      setText(way, t(`home-${state}-action`));
      drawArt(playedToday, () => [artwork(playedToday)]);
      drawDetails([me.today, lead], () => (me.today ? outcome(me.today) : [el('p', {}, lead)]));
      drawEarned([me.streak, me.xp, offer.save], () => earnings(player));
    },
  };
}

export function dashboard() {
  const tile = todayTile();
  const notes = el('div', { class: 'stack home-notes', role: 'status' });
  const drawNotes = redrawer(notes);
  const nextBoard = el('p', { class: 'muted small next-board' });
  return {
    element: el('div', { class: 'dashboard' }, tile.element, nextBoard, notes, menu(), recoveryOffer()),
    /** @param {Player} player */
    update(player) {
      const { me, offer } = player;
      tile.update(player);
      setText(nextBoard, t('common-next-board', { time: localTime(me.next_day_at) }));
      drawNotes([me.stale, offer.unfinished], () => [
        me.stale && notice(t('home-stale')),
        offer.unfinished && notice(t('home-yesterday')),
      ]);
    },
  };
}
