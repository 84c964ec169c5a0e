/** What a win earns: the twin of the server's time, stars, Stim XP and streak. */

export const HINT_COST_MS = 15000;
export const DAY_MS = 86400000;
/** The code of the letter "a". */
export const FIRST_BRANCH = 97;

/** @import { PlayEvent } from './attempt.js' */

/**
 * @typedef {{tile: number, quarters: number, turns: PlayEvent[], rework?: boolean}} Visit
 * @typedef {Visit | 'hint' | 'reset'} Step A visit, or what comes between visits.
 */

/** @param {PlayEvent[]} events */
export function tally(events) {
  /** @type {Step[]} */
  const steps = [];
  let moves = 0;
  let hints = 0;
  let hintStands = false;
  for (const event of events) {
    const [kind] = event;
    if (kind === 'pin' || (kind === 'hint' && hintStands)) continue;
    hintStands = kind === 'hint';
    if (hintStands) hints++;
    if (event[0] === 'turn') {
      moves++;
      visit(steps, { tile: event[3], quarters: event[4], turns: [event] });
    } else steps.push(hintStands ? 'hint' : 'reset');
  }
  const reworks = countReworks(steps);
  const elapsed_ms = (events.at(-1)?.[2] ?? 0) + hints * HINT_COST_MS;
  return { steps, hintStands, counts: { elapsed_ms, moves, hints, reworks, stars: 1 + +!hints + +!reworks } };
}

/**
 * A visit that adds up to whole circles vanishes, so the one before it can go on.
 * @param {Step[]} steps @param {Visit} turn
 */
function visit(steps, turn) {
  const last = steps.at(-1);
  if (typeof last !== 'object' || last.tile !== turn.tile) return void steps.push(turn);
  last.quarters = (last.quarters + turn.quarters) % 4;
  last.turns.push(...turn.turns);
  if (!last.quarters) steps.pop();
}

/** @param {PlayEvent[]} events */
export const visitsIn = (events) => tally(events).steps.filter((step) => typeof step === 'object');

/** @param {Step[]} steps Each visit is told whether it is one. */
function countReworks(steps) {
  const visited = new Set();
  let reworks = 0;
  let excused = false;
  let visitedSinceReset = false;
  for (const step of steps) {
    if (step === 'hint') excused = true;
    else if (step === 'reset') {
      if (visitedSinceReset) reworks++;
      visitedSinceReset = false;
    } else {
      step.rework = visited.has(step.tile) && !excused;
      if (step.rework) reworks++;
      visited.add(step.tile);
      excused = false;
      visitedSinceReset = true;
    }
  }
  return reworks;
}

/** @param {number} seconds Whole seconds. */
export function stimXp(seconds) {
  const line = seconds < 180 ? 25 + (25 * (180 - seconds)) / 90 : (25 * (300 - seconds)) / 120;
  const bonus = Math.min(50, Math.max(0, Math.round(line)));
  return { base: 50, bonus, total: 50 + bonus };
}

/** The letter that a win adds to its player's tree. @param {{size: number, stars: number | null}} result */
export const branchOf = ({ size, stars }) => String.fromCharCode(FIRST_BRANCH + 4 * (size - 5) + (stars ?? 0));

/** @param {string} day @param {number} count */
export const addDays = (day, count) => new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** @param {[string, string][]} runs @param {string} day */
export const runOf = (runs, day) => runs.find(([first, last]) => first <= day && day <= last);

/**
 * The run that reaches the day before `openDay`, and every completed day from then on.
 * @param {[string, string][]} runs First and last days, in any order. They may touch or overlap.
 * @param {string} openDay The earliest day that the player can still begin, which is usually today.
 */
export function streak(runs, openDay) {
  let missed = addDays(openDay, -1);
  for (let run; (run = runOf(runs, missed));) missed = addDays(run[0], -1);
  let days = (Date.parse(openDay) - Date.parse(missed)) / DAY_MS - 1;
  for (let day = openDay; runs.some(([, last]) => last >= day); day = addDays(day, 1)) if (runOf(runs, day)) days++;
  return days;
}
