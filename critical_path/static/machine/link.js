/** The socket's life: dialling, claiming the game, sending what the server lacks, and noticing a dead link. */

/** @import { Answer } from './ports.js' */
/** @import { State } from './state.js' */

// Every message is answered, so silence after one means a dead link. The page says so early; the socket is
// given up later, because on a lossy link a retransmission gets through sooner than a new handshake.
const SHOW_OFFLINE_MS = 4000;
const GIVE_UP_MS = 12000;
// A ping saves the play clock. Another device resumes from the last one saved, so a running clock is saved often.
const PING_MS = { playing: 4000, otherwise: 15000 };
const CLAIM_LASTS_MS = 30000;

export class Link {
  /** @type {'closed' | 'dialling' | 'open'} */
  socket = 'closed';
  /** How many events the server has been given on this socket; -1 until it has given its board. */
  sent = -1;
  /** A message waits for its answer. */
  expecting = false;
  /** @type {number | null} When the player last acted here, while the server has not heard that they want the game. */
  claimedAt = null;
  failures = 0;
  refusals = 0;
  /** Counts the boards that the socket has given, so that an older one from HTTP can be ignored. */
  boards = 0;
  isFetchingBoard = false;
  /** The socket is no use, and the link lasts only until HTTP has given the board. */
  isAbandoned = false;

  /** @param {import('../device/types.js').Link} status @param {string} device */
  constructor(status, device) {
    this.status = status;
    this.device = device;
  }
}

/** @param {State} state @param {import('./play.js').SavedGame} [saved] */
export function connect(state, saved) {
  // Under the name that last had the game, even a page that was reloaded can take it back without asking.
  state.scene.link = new Link(state.me?.stale ? 'offline' : 'connecting', saved?.device ?? state.setup.device);
  state.emit('claim', state.gameName);
  claim(state);
}

/** The player wants the game here, which brings a fresh board. @param {State} state */
export function claim(state) {
  const { link } = state.scene;
  if (!link) return;
  link.claimedAt = state.now.wall;
  if (link.socket === 'closed') dial(state);
  else if (link.socket === 'open') send(state, link, ['start', startRequest(state, link)]);
}

/**
 * A claim that was made offline holds only while the player is here, so an idle device never takes the game from a
 * busy one.
 * @param {State} state @param {Link} link
 */
export function isClaiming(state, { claimedAt }) {
  const away = state.is('paused') && !state.scene.resuming;
  return claimedAt !== null && !away && state.now.wall - claimedAt < CLAIM_LASTS_MS;
}

/** @param {State} state */
export function dial(state) {
  const { link } = state.scene;
  if (!link || link.isAbandoned) return;
  state.hangUp();
  link.socket = 'dialling';
  state.emit('dial');
  expectAnswer(state, link);
}

/** @param {State} state */
export function opened(state) {
  const { link } = state.scene;
  if (!link) return;
  onLinkAlive(state, link);
  link.socket = 'open';
  const start = startRequest(state, link);
  send(state, link, ['hello', { protocol: 1, device: link.device, player: state.player, start }]);
}

/** Nothing more is sent until the board that this asks for has come. @param {State} state @param {Link} link */
function startRequest(state, link) {
  link.sent = -1;
  return { ...state.target, ...(!isClaiming(state, link) && { auto: true }) };
}

/** Sends the events that the server lacks. @param {State} state */
export function flush(state) {
  const { link, play } = state.scene;
  if (play?.folded) return state.unlink();
  if (!link || !play || link.sent < 0) return;
  for (const event of play.log.events.slice(link.sent)) send(state, link, event);
  // An event carries the clock, as a ping would.
  if (link.sent < play.log.events.length) schedulePing(state);
  link.sent = play.log.events.length;
}

/** Asks again for a hint that is in the log and not on this screen. It is the same hint. @param {State} state */
export function requestMissingHint(state) {
  const { link, play } = state.scene;
  const wanted = play?.wanted;
  if (link && wanted && wanted[1] <= link.sent && state.is('playing')) send(state, link, wanted);
}

/** Sets the server's clock to this one, which waits at a hint until that has been shown. @param {State} state */
export function ping(state) {
  const { link, play } = state.scene;
  if (!link || !play || link.sent < 0) return;
  send(state, link, ['ping', play.asking ? play.log.ms : play.clock(state.now), true]);
  schedulePing(state);
}

/** @param {State} state */
function schedulePing(state) {
  state.emit('wake', 'ping', state.is('playing') ? PING_MS.playing : PING_MS.otherwise);
}

/** Any message shows that the link is alive. @param {State} state @param {Link} link */
export function onLinkAlive(state, link) {
  link.expecting = false;
  state.emit('wake', 'showOffline', null);
  state.emit('wake', 'linkTimedOut', null);
  if (link.sent >= 0) link.status = 'online';
}

/** A message has waited so long for its answer that the page should say it is offline. @param {State} state */
export function showOffline({ scene: { link } }) {
  if (link?.status === 'online') link.status = 'offline';
}

/** @param {State} state @param {Link} link @param {'offline' | 'reconnecting' | 'http'} status */
export function redialLater(state, link, status) {
  state.hangUp();
  state.backOff('dial', ++link.failures);
  // A server that answers HTTP and not its socket has lost Redis, or sits behind a network that blocks sockets.
  if (status === 'http' || (link.failures < 2 && link.status !== 'http')) link.status = status;
  else state.emit('request', state.player, '/healthz', undefined, ['onHealthChecked', link, status]);
  if (link.status === 'online') link.status = status;
}

/** @param {State} _state @param {Link} link @param {'offline' | 'reconnecting'} status @param {Answer} answer */
export function onHealthChecked(_state, link, status, { failure }) {
  if (link.status !== 'online') link.status = failure ? status : 'http';
}

/** @param {State} state @param {Link} link @param {unknown[]} message */
function send(state, link, message) {
  state.emit('send', message);
  expectAnswer(state, link);
}

/** @param {State} state @param {Link} link */
export function expectAnswer(state, link) {
  if (link.expecting) return;
  link.expecting = true;
  state.emit('wake', 'showOffline', SHOW_OFFLINE_MS);
  state.emit('wake', 'linkTimedOut', GIVE_UP_MS);
}
