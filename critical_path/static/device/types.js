/** The shapes that the headless client shares with the screens. Types only: no page loads this file. */

/**
 * @typedef {{kind: 'ranked', percentile: number} | {kind: 'pace', usual_s: number, delta_s: number}
 *   | {kind: 'first'}} Comparison
 */

/**
 * A completion, as the protocol gives it. A day that an operator restored has no time, counts or stars.
 * @typedef {object} Result
 * @property {string | null} day
 * @property {string | null} puzzle
 * @property {number} size
 * @property {number | null} elapsed_ms
 * @property {number | null} moves
 * @property {number | null} hints
 * @property {number | null} reworks
 * @property {number | null} stars
 * @property {{base: number, bonus: number, total: number} | null} xp
 * @property {number | null} streak
 * @property {Comparison | null} comparison
 * @property {boolean} [duplicate]
 */

/**
 * @typedef {object} AccountLanguage Tags.
 * @property {string | null} chosen In Settings.
 * @property {string | null} claimed By the host's token.
 * @property {string | null} shown By the last page, if the other two do not say it. The push is in it.
 */

/**
 * The answer of `GET /api/me`. A field is optional if the copy that an earlier client saved may lack it.
 * @typedef {object} Me
 * @property {{id: string, name: string, local: boolean}} player
 * @property {string} day
 * @property {number} next_day_in_ms
 * @property {number} next_day_at When the next board comes, in epoch ms on this device's clock. Added on arrival.
 * @property {'ready' | 'playing' | 'done'} state
 * @property {string | null} unfinished
 * @property {string | null} [also_open] The earlier day that a change of time zone has left open to begin.
 * @property {Record<string, number>} [closes_in_ms] For that day, and for each game in progress.
 * @property {string | null} [time_zone]
 * @property {boolean} [time_zone_from_host] The host's latest token named a zone, so the device does not send its own.
 * @property {boolean} [offered] False for a user who is held out of the game.
 * @property {boolean} full_product
 * @property {number | null} xp
 * @property {string} [tree] A letter for each win, in the order of their arrival. The tree grows from it.
 * @property {(number | null)[]} [best_ms] The best time on each weekday, from Monday.
 * @property {number} streak
 * @property {number} best_streak
 * @property {[string, string][]} runs
 * @property {string[]} themes
 * @property {string} theme
 * @property {Result | null} today
 * @property {string | null} [character] The ID of the character of today's board.
 * @property {boolean} [newcomer] The player has begun no game on any device.
 * @property {boolean} [recovery_code_due] The player has not been shown their recovery code.
 * @property {AccountLanguage} [language]
 * @property {boolean} [stale] The server could not be reached, and this is the device's saved copy.
 */

/**
 * @typedef {'loading' | 'signed_out' | 'ready' | 'starting' | 'playing' | 'paused' | 'won' | 'locked'
 *   | 'taken_over' | 'error'} Phase
 * - `ready`: offer Start, or Resume when `resumable`. `starting`: it was pressed, and the board is on its way.
 * - `paused`: cover the board. A hidden tab pauses too, and stays paused until `resume()`. That asks the server
 *   first, so the phase lasts up to a second longer, with `resuming` set.
 * - `won`: solved on this page just now. `locked`: solved earlier, or on another device.
 * - `taken_over`: another tab or device has the game. Offer `playHere()`.
 * - `error`: see `View.error`. Offer `load()`; the page also tries again by itself when the network returns.
 */

/**
 * @typedef {'connecting' | 'online' | 'reconnecting' | 'offline' | 'http'} Link
 * `http`: the server answers but its socket does not, so the game will finish by receipt. Hints need `online`.
 */

/**
 * @typedef {'saving' | 'saved' | 'sign_in_needed' | 'duplicate' | 'rejected' | 'too_late'} Save
 * The last three correct a provisional win. `duplicate`: another game of that day got there first, and `result` is
 * now that one's. `rejected`: the server's replay did not accept the log. `too_late`: over 30 days.
 */

/** @typedef {'session_ended' | 'handoff_refused' | null} SignedOut Null when nobody was signed in here. */

/**
 * Every array has one entry a tile.
 * @typedef {object} BoardView
 * @property {number} size
 * @property {number} source
 * @property {number[]} tiles Masks, as they stand.
 * @property {boolean[]} pins
 * @property {boolean[]} lit
 * @property {number[]} depth Steps from the source along the pipes, or -1 for a dim tile.
 * @property {boolean[]} loops Tiles on a closed loop that the player made.
 * @property {boolean[]} islands Tiles of a network that the player sealed off: it has no open end, and is not the
 *   whole board.
 * @property {number[]} groups For dim tiles that the player has joined, their group's number, and otherwise -1.
 *   Numbers are small, from 0. A group keeps its own as it grows; in a join or a split, the larger part does.
 * @property {number} litCount
 * @property {number} openEnds With 0 and not `solved`, the board is free of leaks but split.
 * @property {boolean} solved
 */

/**
 * Why another turn of the hinted tile fails. `side` is a mask bit, and `tiles` lists a loop or an island.
 * @typedef {object} RuledOut
 * @property {number} mask
 * @property {'wall' | 'offered' | 'refused' | 'dead_ends' | 'loop' | 'island'} why
 * @property {number | null} side
 * @property {number[]} tiles
 */

/**
 * @typedef {object} Hint
 * @property {number} tile
 * @property {number} mask
 * @property {'edges' | 'dead_ends' | 'loop' | 'island' | 'wrong_pin'} technique
 * @property {number[]} because
 * @property {RuledOut[]} ruled_out It may be empty.
 * @property {[number, number][]} [settled] Each tile that the reasons use, with its right mask. A saved hint may lack it.
 * @property {Hint[]} [first] The steps that prove the tiles which were dealt right, and which this hint leans on.
 */

/**
 * All that a screen needs to draw the game. A new object after each change.
 * @typedef {object} View
 * @property {Phase} phase
 * @property {'offline' | 'store_down' | 'no_such_puzzle' | 'day_over' | 'unexpected' | null} error
 *   `offline`: starting a board needs the network once.
 * @property {SignedOut} signedOut In `signed_out`, why.
 * @property {Me | null} me Its `xp`, `streak` and `tree` include wins that are still being saved.
 * @property {string | null} day The day of the game on show; null in practice.
 * @property {string | null} puzzle
 * @property {string | null} title A practice puzzle's title, once its board is known.
 * @property {string | null} lesson A practice puzzle's sentence on its technique, if it has one.
 * @property {boolean} resumable
 * @property {boolean} needsNetwork In `ready`, the server cannot be reached and the board is not on this device.
 * @property {string | null} unfinished Another day, usually yesterday, whose game can be finished: offer `start(unfinished)`.
 * @property {number | null} nextBoardAt Epoch ms on this device's clock.
 * @property {BoardView | null} board Set in `playing`, `paused` and `won`; in `locked`, if it was solved here.
 * @property {boolean} resuming Resume was pressed in `paused`, and the server is being asked.
 * @property {boolean} pickedUp Moves from another device have just joined this board. It lasts until the next move.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {number} turned How many tiles a reset would turn back or unpin.
 * @property {boolean} resetCostsStar A reset now would be the game's first rework.
 * @property {number} hints Hints charged so far. One is charged once it has been shown.
 * @property {boolean} hintIsFree The last hint stands, so asking again costs nothing.
 * @property {Hint | null} hint Stays until its tile is right, or the board is reset; through a reload too.
 * @property {boolean} hintPending A move withdraws the request, at no cost.
 * @property {Link} link
 * @property {Result | null} result In `won` and `locked`. Provisional until `save` is `saved` or `duplicate`.
 * @property {Save | null} save In `ready`, a correction to an earlier win.
 * @property {boolean} safeToClose The win could not be sent yet, but is on the disk, so the tab can be closed.
 * @property {Me | null} beforeWin In `won`, the player as they were just before it.
 * @property {PlayEvent[] | null} events In `won` and `locked`, the log of the game that was solved on this device.
 * @property {'loading' | 'failed' | 'ready' | null} comparison The state of `result.comparison`; null in practice.
 * @property {boolean} storageDenied Play works, but closing the page before a win is saved would lose it.
 */

/**
 * What the player just did, for animation and announcements. The listener gets none for any other change.
 * Undo and redo are turns. `quarters` is 1, 2 or 3 clockwise, so 3 is best drawn as one the other way.
 * @typedef {{kind: 'turn', tile: number, quarters: number} | {kind: 'pin', tile: number, on: boolean}
 *   | {kind: 'reset'}} Change
 */

/** @typedef {'pinned' | 'not_playing' | 'nothing' | 'needs_network'} Refusal */

/**
 * What `new Game(puzzle)` offers, where `puzzle` is a practice ID, or null for the daily game. Moves are applied,
 * and listeners called, before the method returns. A move gives null when it was made.
 * @typedef {object} GameControls
 * @property {View} view
 * @property {(listener: (view: View, change?: Change) => void) => void} subscribe Calls the listener at once, too.
 * @property {() => void} load Call it first, after a sign-in, to retry an error, and to leave a result.
 * @property {(day?: string) => void} start Start or Resume; in practice, Replay too.
 * @property {(tile: number, quarters?: number) => Refusal | null} turn
 * @property {(tile: number) => Refusal | null} pin Toggles.
 * @property {() => Refusal | null} reset
 * @property {() => Refusal | null} undo
 * @property {() => Refusal | null} redo
 * @property {() => Refusal | null} hint
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {() => void} playHere
 * @property {() => number} elapsedMs The time so far. Hints add to it in the daily game alone.
 */

/** @typedef {import('../engine/attempt.js').PlayEvent} PlayEvent */

/**
 * An attempt as the server holds it.
 * @typedef {object} ServerBoard
 * @property {string} attempt
 * @property {string | null} day
 * @property {string | null} puzzle
 * @property {string | null} [title]
 * @property {string | null} [lesson]
 * @property {number} size
 * @property {ArrayBuffer | string} dealt
 * @property {number} clock_ms
 * @property {PlayEvent[]} events
 */

export {};
