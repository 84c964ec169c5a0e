/**
 * Grows a player's tree on a grid: one branch, which ends in one lamp, for each of their wins. The lamps gather in
 * clusters, and when one is full a long limb reaches out to begin the next.
 *
 * A branch depends only on the player and on the wins up to its own, so later wins never move it. The arithmetic is
 * exact in every browser, so each device grows the same tree. A change here changes every player's tree, and a test
 * holds it still.
 *
 * No pipe runs downward, no joint has four arms, and every lamp stands upright. So the pipes can never form a cross,
 * hooked or plain.
 */

import { readBranch } from '../engine/progress.js';
import { Random } from './random.js';

/**
 * @typedef {{x: number, y: number}} Point `y` counts upward from the top of the trunk.
 * @typedef {Point & {radius: number, room: number}} Cluster `room` is how many more lamps it takes.
 * @typedef {{from: Cell, rise: number, to: Point}} Shoot It rises, runs sideways, and rises again to its lamp at `to`.
 */

/**
 * @typedef {object} Cell A square of the grid that holds a pipe or a lamp.
 * @property {number} x
 * @property {number} y
 * @property {Cell | null} parent The next cell toward the source.
 * @property {number} depth Steps from the top of the trunk.
 * @property {number} outlets
 * @property {number} win Which win grew it, from 0.
 * @property {boolean} isLamp
 * @property {boolean} isPerfect
 */

// The numbers in this file were chosen by eye, from sheets of many trees.

const FIRST_CLUSTER = { x: 0, y: 3.5, radius: 3.5, room: 16 };
/** A cluster is this much wider than it is tall. */
const FLATNESS = 1.3;
/** The air between two clusters, in squares. */
const GAP = 0.6;
/** How many shoots, or places for a cluster, are compared. */
const CHOICES = 20;
const MOST_TRIES = 200;

/** @param {number} x @param {number} y */
const keyOf = (x, y) => y * 4096 + x;

/** @param {Point} one @param {Point} other @param {number} [stretch] Sideways steps count this much less. */
function distance(one, other, stretch = FLATNESS) {
  const [across, up] = [(one.x - other.x) / stretch, one.y - other.y];
  return Math.sqrt(across * across + up * up);
}

/** Calls `visit` for each square of a shoot, until it gives false. @param {Shoot} shoot @param {(x: number, y: number) => unknown} visit */
function everySquare({ from, rise, to }, visit) {
  for (let { x, y } = from; x !== to.x || y !== to.y;) {
    if (y < from.y + rise || x === to.x) y++;
    else x += Math.sign(to.x - x);
    if (!visit(x, y)) return false;
  }
  return true;
}

/** @template Item @param {Item[]} items @param {(item: Item) => number} costOf */
const cheapestFirst = (items, costOf) =>
  items
    .map((item) => ({ item, cost: costOf(item) }))
    .sort((one, other) => one.cost - other.cost)
    .map(({ item }) => item);

export class Growth {
  /** A letter for each win so far, as in `Me.tree`. */
  branches = '';
  /** @type {Cell[]} Each comes after its parent. */
  cells = [{ x: 0, y: 0, parent: null, depth: 0, outlets: 0, win: 0, isLamp: false, isPerfect: false }];
  grid = new Map([[keyOf(0, 0), this.cells[0]]]);
  /** @type {Cluster[]} */
  clusters = [{ ...FIRST_CLUSTER }];
  /** @type {Cell[]} The pipes of the newest cluster. */
  buds = [];

  /** @param {string} player Their ID. */
  constructor(player) {
    this.player = player;
    this.random = new Random(player);
    this.spread = 1.1 + 0.3 * this.random.next();
  }

  /** Grows the next win's branch. @param {string} letter */
  add(letter) {
    const win = this.branches.length;
    this.branches += letter;
    const { size, isPerfect } = readBranch(letter);
    const { random, cells } = this;
    random.stir(letter);
    // The first branch is crooked, like the game's logo.
    const sprout = !win && { from: cells[0], rise: 1, to: { x: random.sign(), y: 2 } };
    /** @type {Shoot | undefined | false} */
    let shoot = sprout || (this.cluster.room <= 0 && this.newLimb(win)) || this.twig(this.buds, size);
    // The cluster is hemmed in. The tree's outermost bend can always sprout, so this ends.
    while (!shoot) shoot = this.twig(cells, size);

    const { to } = shoot;
    let parent = shoot.from;
    everySquare(shoot, (x, y) => {
      const isLamp = x === to.x && y === to.y;
      parent.outlets++;
      parent = { x, y, parent, depth: parent.depth + 1, outlets: 0, win, isLamp, isPerfect };
      cells.push(parent);
      if (distance(parent, this.cluster) < this.cluster.radius + 2) this.buds.push(parent);
      return this.grid.set(keyOf(x, y), parent);
    });
    this.cluster.room--;
  }

  get cluster() {
    return this.clusters[this.clusters.length - 1];
  }

  /** @param {Shoot} shoot */
  fits(shoot) {
    const { from, rise, to } = shoot;
    // The middle column is kept for the trunk, so that it can always grow taller.
    const sparesTrunk = from.x ? from.x * to.x > 0 : to.x && (rise || this.grid.has(keyOf(0, from.y + 1)));
    return sparesTrunk && !from.isLamp && from.outlets < 2 && everySquare(shoot, (x, y) => !this.grid.has(keyOf(x, y)));
  }

  /** A short branch that fills the cluster from its middle. A larger board's can be longer. @param {Cell[]} buds @param {number} size */
  twig(buds, size) {
    const { random, cluster } = this;
    const shoots = [];
    for (let tries = 0; buds.length && tries < MOST_TRIES && shoots.length < CHOICES; tries++) {
      const from = buds[random.below(buds.length)];
      const [rise, across] = [random.below(3), random.sign() * (1 + random.below(size > 5 ? 3 : 2))];
      const shoot = { from, rise, to: { x: from.x + across, y: from.y + rise + 1 + random.below(2) } };
      if (this.fits(shoot)) shoots.push(shoot);
    }
    return cheapestFirst(shoots, (shoot) => distance(shoot.to, cluster) + this.untidiness(shoot) + random.next()).at(0);
  }

  /** A shoot looks best if its lamp stands clear of others, and its pipe has not doubled back. @param {Shoot} shoot */
  untidiness({ from, to }) {
    let lampsBeside = 0;
    for (let y = to.y - 1; y <= to.y + 1; y++) {
      if (this.grid.get(keyOf(to.x - 1, y))?.isLamp) lampsBeside++;
      if (this.grid.get(keyOf(to.x + 1, y))?.isLamp) lampsBeside++;
    }
    const detour = from.depth - from.y + Math.abs(to.x - from.x) - Math.abs(to.x);
    return lampsBeside + detour / 2 + (from.x ? 0.3 : 0);
  }

  /** Begins a cluster in the free place that keeps the crown roundest. @param {number} win */
  newLimb(win) {
    const { random, clusters } = this;
    const room = Math.floor(3 + 1.3 * Math.sqrt(win) * (0.6 + 0.8 * random.next()));
    const radius = 0.9 * Math.sqrt(room);
    const reach = 1.3 * Math.sqrt(win + room);
    const middle = { x: 0, y: 0.8 * reach };
    const places = Array.from({ length: MOST_TRIES }, () => ({
      x: Math.round((4 * random.next() - 2) * reach),
      y: Math.round(radius + 2.6 * reach * random.next()),
    })).filter((place) => clusters.every((other) => distance(place, other) > radius + other.radius + GAP));
    for (const place of cheapestFirst(places, (each) => distance(each, middle, this.spread)).slice(0, CHOICES)) {
      const limb = this.limbTo({ x: place.x || 1, y: place.y - Math.floor(radius * 0.8) });
      if (!limb) continue;
      clusters.push({ ...place, radius, room });
      this.buds = [];
      return limb;
    }
  }

  /** A short limb is best, and one that leaves the tree near its trunk. @param {Point} foot Where it turns up into the cluster. */
  limbTo(foot) {
    const to = { x: foot.x, y: foot.y + 2 };
    const below = this.cells.filter(({ y, isLamp }) => y <= foot.y && !isLamp);
    const costOf = (/** @type {Cell} */ { x, y, depth }) => Math.abs(x - to.x) + to.y - y + 0.65 * depth;
    for (const from of cheapestFirst(below, costOf).slice(0, MOST_TRIES)) {
      const most = foot.y - from.y;
      const shoot = [most >> 1, most, 0].map((rise) => ({ from, rise, to })).find((each) => this.fits(each));
      if (shoot) return shoot;
    }
  }
}
