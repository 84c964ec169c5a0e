/** What `/api/ops/*` answers, and the questions that the page asks. */

/**
 * @typedef {{day: string, players: number, completions: number, provisional: number, confirmed: number}} DayCounts
 * @typedef {{players: number, p10_s: number, p50_s: number, p90_s: number, bin_s: number, bins: number[]}} Times
 * @typedef {{player: string, name: string, day: string, granted_at: string, overdue: boolean}} Waiting
 */

/**
 * @typedef {object} Figures
 * @property {string} today In UTC.
 * @property {string[]} open_days Those that are not yet over everywhere.
 * @property {DayCounts[]} days
 * @property {Times} times
 * @property {{tapped: number, started: number, completed: number}} funnel
 * @property {{day: number, players: number, returned: number}[]} returns
 * @property {{wins: number, verdict_p95_ms: number | null, lag_p50_s: number | null, lag_p95_s: number | null,
 *   waiting: number, overdue: number, oldest_waiting: Waiting[]}} wins
 * @property {{alert: string, message: string, opened_at: string}[]} incidents
 * @property {Record<string, number>} job_ages_s
 */

/**
 * @typedef {{users: number, returned: number}} Arm
 * @typedef {{offered: Arm, held_out: Arm, lift: number | null, low: number, high: number}} Returns
 * @typedef {{from: string, until: string | null, percent: number, returns: Record<string, Returns>,
 *   verdicts: Record<string, {kind: string, sentence: string}>}} Period
 * @typedef {{weeks: {week: string, players: number, won_in_week: number[]}[],
 *   lost_streaks: {shortest: number, lost: number, came_back: number}[]}} Cohorts
 * @typedef {{character: string | null, players: number, completions: number, hinted: number, hints: number,
 *   median_s: number | null}} Fared
 * @typedef {{solution: string, stalls: number[], give_ups: number[]}} HeatMap
 * @typedef {{days: (Fared & {day: string, heat_map: HeatMap | null})[], characters: (Fared & {days: number})[]}} PastBoards
 */

/**
 * @typedef {object} Action
 * @property {number} id
 * @property {'restore' | 'exclude' | 'include' | 'exclude_suspects' | 'flag' | 'reroll' | 'set_board' | 'erase'} kind
 * @property {string} player
 * @property {string} name
 * @property {string} day
 * @property {string | null} flag
 * @property {number} percent
 * @property {number} percent_before
 * @property {number} parts
 * @property {string | null} actor
 * @property {string} reason
 * @property {string} done_at
 * @property {string | null} undo_actor
 * @property {string | null} undo_reason
 * @property {string | null} undone_at
 */

/**
 * @typedef {{id: string, name: string, host_subject: string | null, created_at: string}} Account
 * @typedef {{day: string, route?: string, elapsed_ms?: number | null, moves?: number, excluded?: boolean,
 *   ranked?: boolean}} PlayedDay
 * @typedef {{player: Account, today: string, streak: number, best_streak: number, xp: number, days: PlayedDay[],
 *   time_zone: string, answers: {question: string, sentences: string[]}[], actions: Action[]}} Profile
 * @typedef {{player: string, name: string, elapsed_ms: number, route: string, excluded: boolean,
 *   reasons: Record<string, string>}} Suspect
 * @typedef {{day: string, completions: number, suspect_count: number, suspect_share: number | null,
 *   suspects: Suspect[]}} Audit
 */

/**
 * @typedef {'analyst' | 'support' | 'admin'} Role
 * @typedef {{today: string, newest_day: string, actor: string, role: Role, flags: Record<string, number>, actions: Action[],
 *   action_count: number, version: string}} State
 * @typedef {{streak: number, streak_after: number, warnings: string[]}} RestorePreview
 * @typedef {{day: string, net_id: string, solution: string | null, size: number, character: string | null,
 *   from_pool: boolean, hardest_technique: string | null, hard_moments: number, depth: number,
 *   winding: number | null, min_taps: number | null}} ComingBoard
 */

/**
 * @typedef {object} Question What an operator is asked before a change.
 * @property {string} title
 * @property {string} text
 * @property {string} action The label of the button that makes the change.
 * @property {boolean} [reasonIsOptional]
 * @property {import('preact').ComponentChildren} [details] More to read, or more fields, before the reason.
 * @property {(request: {reason: string, key: string}, values: Record<string, string>) => Promise<unknown>} change
 */

/** @typedef {{title: string, refusal: Error}} Refusal Why a change cannot be offered. */

export {};
