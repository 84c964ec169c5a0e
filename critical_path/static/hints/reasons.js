/** Works out what a hint should say about the board as it now stands. */

import { placeOf, sidesOf } from '../board/labels.js';
import { endsOf } from '../board/pipes.js';
import { factsOf, hardKindOf } from '../board/reasons.js';
import { listed, t, words } from '../wording/words.js';

/** @import { BoardView, Hint, RuledOut } from '../device/types.js' */

/** @param {number} mask Its sides in a key, such as `up-right`. */
const named = (mask) => sidesOf(mask).join('-');

/** @param {BoardView} board @param {number[]} tiles */
const placesOf = (board, tiles) => listed(tiles.map((tile) => placeOf(board, tile)));

/** @param {Hint} hint Whether it rules out every other turn. That of a wrong pin may rule out only the pinned one. */
const isWholeProof = ({ mask, ruled_out: facts }) => facts.length === (mask % 5 ? 3 : 1);

/**
 * The tiles that a hint relies on, by how they stand now. A hint outlasts other turns, so one that was right may have
 * been `turned` since. One that is `ahead` is proved only later in the solve.
 * @param {BoardView} board @param {Hint} hint
 */
export function groundsOf(board, hint) {
  const steps = [...(hint.first ?? []), hint];
  const proved = steps.slice(0, -1).map(({ tile, mask }) => /** @type {[number, number]} */ ([tile, mask]));
  const all = [...new Map([...steps.flatMap(({ settled = [] }) => settled), ...proved])];
  const wasRight = new Set([...steps.flatMap(({ because }) => because), ...proved.map(([tile]) => tile)]);
  return {
    ahead: all.filter(([tile]) => !wasRight.has(tile)),
    turned: all.filter(([tile, mask]) => wasRight.has(tile) && board.tiles[tile] !== mask),
    right: all.filter(([tile, mask]) => wasRight.has(tile) && board.tiles[tile] === mask).map(([tile]) => tile),
  };
}

/** @param {BoardView} board @param {Hint} hint @returns {Hint[]} The steps of `first` that need more than `edges`. */
export const hardFirstSteps = (board, { first = [] }) => first.filter((step) => hardKindOf(factsOf(board, step)));

/** @param {BoardView} board @param {Hint} hint Whether its reasons can be told of the board as it stands. */
export const canExplain = (board, hint) =>
  !!hint.settled &&
  !groundsOf(board, hint).turned.length &&
  (isWholeProof(hint) || hint.ruled_out[0]?.mask === board.tiles[hint.tile]);

/** @param {BoardView} board @param {Hint} hint "So this corner must point up and right." */
function conclusionOf(board, { tile, mask }) {
  const isBareSource = endsOf(mask).length === 1 && tile === board.source;
  return t(isBareSource ? `hint-so-source-${named(mask)}` : `hint-so-${named(mask)}`);
}

/** @param {RuledOut} fact One that has a side. */
const sideSentence = ({ why, side }) => t(why === 'dead_ends' ? 'hint-lamps' : `hint-${why}-${named(side ?? 0)}`);

/** @param {BoardView} board @param {Hint} hint @param {RuledOut[]} facts The reason and the turn, by `edges` alone. */
function byEdges(board, hint, facts) {
  const { tile, mask } = hint;
  if (facts.length > 1) {
    const offered = facts.filter(({ why }) => why === 'offered').length;
    const isAllWalls = facts.every(({ why }) => why === 'wall');
    const key = isAllWalls ? 'hint-walls' : `hint-sides-${offered}-${facts.length - offered}`;
    return [t(key), conclusionOf(board, hint)];
  }
  const shape = [tile === board.source ? 'source' : 'lamp', mask % 5 ? 'corner' : 'straight', 'tee'];
  const whole = `hint-${shape[endsOf(mask).length - 1]}-${facts[0].why}-${named(facts[0].side ?? 0)}`;
  return words.has(whole) ? [t(whole)] : [sideSentence(facts[0]), conclusionOf(board, hint)];
}

/** @param {BoardView} board @param {Hint} hint @param {RuledOut} fact Why the turn that was pinned fails. */
function againstPin(board, hint, fact) {
  const { ahead } = groundsOf(board, hint);
  const lead = ahead.length ? [t('hint-ahead')] : [];
  if (!fact.side) return [...lead, t(`hint-pin-${fact.why}`)];
  if (fact.why === 'dead_ends') return [t('hint-pin-lamps')];
  return ahead.length ? [...lead, t('hint-pin-clash')] : [sideSentence(fact)];
}

/**
 * What is shown: a reason and then the turn, or both in one line. The marks on the board carry the detail.
 * @param {BoardView} board @param {Hint} hint @returns {string[]}
 */
export function linesOf(board, hint) {
  const pinned = board.pins[hint.tile] ? [t('hint-pinned')] : [];
  if (!canExplain(board, hint)) {
    const lapsed = groundsOf(board, hint).turned.length ? [t('hint-lapsed')] : [];
    return [...(pinned.length ? pinned : lapsed), t('play-hint-plain')];
  }
  const facts = factsOf(board, hint);
  if (!isWholeProof(hint)) return [...pinned, againstPin(board, hint, facts[0]).join(' ')];
  const kind = hardKindOf(facts);
  const first = hardFirstSteps(board, hint);
  let lines = kind ? [t(`hint-${kind}`), conclusionOf(board, hint)] : byEdges(board, hint, facts);
  if (first.length) {
    const firstKind = hardKindOf(first.flatMap((step) => factsOf(board, step)));
    const ownReason = kind && kind !== firstKind ? `${t(`hint-${kind}`)} ` : '';
    lines = [
      `${t('hint-first', { count: first.length })} ${t(`hint-${firstKind}`)}`,
      ownReason + conclusionOf(board, hint),
    ];
  }
  return pinned.length ? [...pinned, lines.join(' ')] : lines;
}

/** @param {BoardView} board @param {Hint} step Each of its facts, with the places that the marks would show. */
const spokenFacts = (board, step) =>
  factsOf(board, step).map((fact) =>
    fact.side ? sideSentence(fact) : t(`hint-${fact.why}-spoken`, { places: placesOf(board, fact.tiles) }),
  );

/** What is announced. It has no marks to lean on, so it gives every fact. @param {BoardView} board @param {Hint} hint */
export function spokenOf(board, hint) {
  const { ahead, turned } = groundsOf(board, hint);
  const pinned = board.pins[hint.tile] ? [t('hint-pinned')] : [];
  if (!canExplain(board, hint)) {
    const places = placesOf(
      board,
      turned.map(([tile]) => tile),
    );
    return [...pinned, ...(turned.length ? [t('hint-lapsed-spoken', { places })] : [])].join(' ');
  }
  if (!isWholeProof(hint)) {
    const places = placesOf(
      board,
      ahead.map(([tile]) => tile),
    );
    const why = ahead.length ? [t('hint-ahead-spoken', { places })] : spokenFacts(board, hint);
    return [...pinned, ...why].join(' ');
  }
  const first = (hint.first ?? []).flatMap((step) => [
    t('hint-first-spoken', { place: placeOf(board, step.tile) }),
    ...spokenFacts(board, step),
  ]);
  return [
    ...pinned,
    ...first,
    ...(first.length ? [t('hint-then-spoken', { place: placeOf(board, hint.tile) })] : []),
    ...new Set(spokenFacts(board, hint)),
    conclusionOf(board, hint),
  ].join(' ');
}
