/** Looking up a player, and putting their days right. */

import { el, redrawer } from '../ui/dom.js';
import { field, form } from '../ui/form.js';
import { clockTime } from '../ui/time.js';
import { newest, ops } from './api.js';
import { correct, correctionButton, record } from './changes.js';
import { card, count, daysUntil, failure, playerLink, quiet, shortDay, stats, table } from './parts.js';

/** @import { Account, PlayedDay, Profile, Role } from './types.js' */

const DAYS_LISTED = 35;

/** @param {Account} account */
const about = ({ id, host_subject, created_at }) =>
  `${id} · ${host_subject === null ? 'local account' : `host’s ${host_subject}`} · since ${created_at.slice(0, 10)}`;

/**
 * @param {Account} account
 * @param {string} day
 * @param {PlayedDay} [played]
 */
function dayRow({ id, name }, day, played) {
  const target = { player: id, name, day };
  if (!played?.route) return [day, '–', played ? 'Started only' : 'Not played', correctionButton('restore', target)];
  if (typeof played.elapsed_ms !== 'number') return [day, '–', played.route === 'import' ? 'Imported' : 'Restored', ''];
  const state = played.excluded ? 'Excluded' : played.ranked ? `Won by ${played.route}` : 'Too quick to rank';
  return [day, clockTime(played.elapsed_ms), state, correctionButton(played.excluded ? 'include' : 'exclude', target)];
}

/** The last five weeks at a glance. The table says the same in words. @param {string[]} recent @param {Map<string, PlayedDay>} played */
function strip(recent, played) {
  const cells = recent.map((day) => {
    const kind = played.get(day)?.route ? 'won' : played.has(day) ? 'started' : 'missed';
    return el('span', { class: kind, title: `${shortDay(day)}: ${kind}` });
  });
  return el('div', { class: 'strip', 'aria-hidden': true }, ...cells);
}

/** @param {Profile} profile @param {Role} role */
function profileView({ player, today, streak, best_streak, xp, days, actions }, role) {
  const played = new Map(days.map((each) => [each.day, each]));
  const recent = daysUntil(today, DAYS_LISTED);
  const listed = [...new Set([...recent, ...played.keys()])].sort().reverse();
  const other = field('Another day', el('input', { type: 'date', name: 'day', max: today, required: true }));
  const restoreOther = form('Restore', [other], async ({ day }) =>
    correct('restore', { player: player.id, name: player.name, day }),
  );
  restoreOther.className = 'inline';
  return [
    el('div', {}, el('h3', { tabindex: -1 }, el('bdi', {}, player.name)), quiet(about(player))),
    stats([
      ['Streak', count(streak)],
      ['Best streak', count(best_streak)],
      ['XP', count(xp)],
    ]),
    strip(recent, played),
    table(
      'Days',
      ['Day', 'Time', 'State', 'Change'],
      listed.map((day) => dayRow(player, day, played.get(day))),
    ),
    restoreOther,
    actions.length > 0 && record(actions, role, today),
  ];
}

/** @param {Account[]} players @param {number} total */
function choices(players, total) {
  if (!total) return [el('p', { role: 'status' }, 'No player matches.')];
  const more = ` Only ${players.length} are listed: type more of the name, or an ID or the host’s sub.`;
  const summary = `${count(total)} players match.${total > players.length ? more : ''}`;
  const entries = players.map((each) =>
    el('li', {}, el('div', {}, playerLink(each.id, each.name), quiet(about(each)))),
  );
  return [el('p', { role: 'status' }, summary), el('ul', { class: 'entries' }, ...entries)];
}

/** @param {Role} role */
export function playerCard(role) {
  const found = el('div', { class: 'stack' });
  const draw = redrawer(found);
  let shown = '';

  const read = newest((/** @type {Profile} */ profile) => {
    if (profile.player.id !== shown) return;
    const scrolled = found.querySelector('.scroller')?.scrollTop ?? 0;
    draw(profile, () => profileView(profile, role));
    found.querySelector('.scroller')?.scrollTo({ top: scrolled });
  });

  async function reread() {
    const player = shown;
    if (!player) return;
    await read(`players/${player}`).catch((error) => shown === player && draw(error.message, () => [failure(error)]));
  }

  /** @param {string} player */
  async function open(player) {
    shown = player;
    draw(null, () => []);
    await reread();
    found.querySelector('h3')?.focus();
  }

  const input = el('input', { type: 'search', name: 'q', required: true, autocomplete: 'off' });
  const search = form('Look up', [field('Name or ID', input)], async ({ q }) => {
    const { players, total } = await ops('GET', `players?${new URLSearchParams({ q })}`);
    shown = '';
    if (total === 1) await open(players[0].id);
    else draw([players, total], () => choices(players, total));
  });
  search.className = 'inline';
  addEventListener('ops:player', (event) => open(/** @type {CustomEvent} */ (event).detail));
  addEventListener('ops:state', reread);
  return card('Player', 'Restore a day, or exclude a time. Every change can be undone.', search, found);
}
