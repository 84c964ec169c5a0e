/** What the machine is told about the world, and what it asks of it. Types only: no page loads this file. */

/** @import { Me, PlayEvent, Result, Save, SignedOut } from '../device/types.js' */

/**
 * Comes with every input.
 * @typedef {object} Moment
 * @property {number} wall Epoch ms, which run on while the device sleeps, and which its owner can change.
 * @property {number} steady Monotonic ms.
 * @property {number} random From 0 to 1, for jitter.
 */

/**
 * @typedef {object} Setup
 * @property {string | null} puzzle A practice puzzle's ID, or null for the daily game.
 * @property {boolean} plays False on a page that only shows the player's day.
 * @property {string} device A random name for this page.
 * @property {boolean} hidden
 * @property {boolean} [inTile] The host's tile keeps a win, so a page with no storage has nothing to warn of before one.
 */

/**
 * @typedef {object} Receipt
 * @property {string} key The same as its game's.
 * @property {string} attempt
 * @property {PlayEvent[]} events
 * @property {Result} result The provisional one.
 * @property {number} [todayUntil] Until when this win is today's, in epoch ms. A tile that cannot ask goes by it.
 * @property {number} [refusedAt] Epoch ms. A refusal may be one server's mistake, so each load offers it again.
 */

/**
 * What the device keeps for one player.
 * @typedef {object} Stored
 * @property {import('./play.js').SavedGame[]} games
 * @property {Receipt[]} receipts
 * @property {Save | null} correction One that the player has not seen.
 * @property {{day: string, size: number, tiles: number[], events?: import('../device/types.js').PlayEvent[]} | null} solved
 *   The last daily board that was solved here.
 */

/** @typedef {{status: number, code: string, retryAfterMs?: number}} Failure `status` is 0 when no answer came. */
/** @typedef {{body?: any, failure?: Failure}} Answer */

/**
 * @typedef {object} Identity The answer to `identify`.
 * @property {Me | null} [me] Null when nobody is signed in.
 * @property {Failure} [failure]
 * @property {SignedOut} [why]
 * @property {boolean} [signedInHere] By this page's own form or hand-off.
 * @property {{title: string, started: boolean}} [puzzle] The page's practice puzzle.
 */

/** @typedef {[name: keyof typeof import('./machine.js').INPUTS, ...values: any[]]} Input */

/**
 * An effect that has an outcome names the input that brings it back. The outcome is added as its last value.
 * @typedef {object} Effects
 * @property {(timer: Input[0], ms: number | null) => void} wake Gives that input later. Null, or another call, cancels.
 * @property {(then: Input) => void} identify Asks the server who is signed in: an `Identity`.
 * @property {(player: string, path: string, body: object | undefined, then: Input) => void} request An `Answer`.
 * @property {() => void} dial Opens the socket, which gives `opened`, `received` and `closed` until `hangUp`.
 * @property {(message: unknown[]) => void} send
 * @property {() => void} hangUp
 * @property {(player: string, then: Input) => void} read A `Stored`.
 * @property {(player: string, storeName: 'games' | 'receipts', record: {key: string}, then?: Input) => void} put
 * @property {(player: string, storeName: 'games' | 'receipts', key: string) => void} remove
 * @property {(player: string, name: 'correction' | 'solved', value: unknown) => void} note
 * @property {(me: Me | null) => void} keepMe The page now shows this player.
 * @property {(game: string) => void} claim Tells this browser's other tabs, which get `claimed`.
 * @property {(player: string, receipt: Receipt, online: boolean) => void} won
 * @property {(player: string, result: Result) => void} confirmed
 * @property {() => void} delivered Every receipt has had its try.
 * @property {() => void} signInNeeded
 * @property {(name: string, properties: Record<string, unknown>) => void} track
 * @property {() => void} upgrade Reloads for a newer client.
 */

/** @typedef {{[Name in keyof Effects]: [Name, ...Parameters<Effects[Name]>]}[keyof Effects]} Effect */

export {};
