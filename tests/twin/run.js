/** Runs the client's rules for the Python tests: `[job, inputs]` as JSON in, one answer for each input out. */

import { readFileSync } from 'node:fs';

import { Attempt } from '../../critical_path/static/engine/attempt.js';
import { historyOf, remember, retrace } from '../../critical_path/static/engine/history.js';
import { fold } from '../../critical_path/static/engine/fold.js';
import { asPlayed } from '../../critical_path/static/engine/marks.js';
import { merge, sharedLength } from '../../critical_path/static/engine/merge.js';
import { renumbered, survey } from '../../critical_path/static/engine/network.js';
import { characterOn, levelOf, weekdayOf } from '../../critical_path/static/engine/progress.js';
import { branchOf, stimXp, streak, tally } from '../../critical_path/static/engine/score.js';
import { marksOf } from '../../critical_path/static/share/marks.js';
import { Growth } from '../../critical_path/static/tree/grow.js';

const numbersOf = (flags) => [...flags.keys()].filter((tile) => flags[tile]);

const jobs = {
  xp: stimXp,
  streak: ({ runs, today }) => streak(runs, today),
  tally: (events) => tally(events).counts,
  history: historyOf,
  level: levelOf,
  branch: branchOf,
  character: (day) => characterOn(weekdayOf(day)),
  marks: marksOf,

  tree([player, wins]) {
    const growth = new Growth(player);
    for (const letter of wins) growth.add(letter);
    return growth.cells.map(({ x, y, parent, isLamp }) => [x, y, parent?.x, parent?.y, isLamp]);
  },

  survey({ size, tiles, dealt }) {
    const { lit, loops, islands, openEnds, solved } = survey(size, tiles, dealt);
    return { lit: numbersOf(lit), loops: numbersOf(loops), islands: numbersOf(islands), open_ends: openEnds, solved };
  },

  trace({ size, dealt, events }) {
    const attempt = new Attempt(size, dealt);
    return events.map((event) => {
      const applied = attempt.apply(event);
      const { lit, openEnds, solved } = attempt.network;
      return [applied, [...attempt.tiles], numbersOf(attempt.pins), numbersOf(lit), openEnds, solved];
    });
  },

  fold: ({ size, dealt, events }) => fold(new Attempt(size, dealt, events)).events,

  /** The merged log, and the one that would be its receipt. */
  merge({ size, dealt, mine, theirs }) {
    const merged = merge(new Attempt(size, dealt, mine), sharedLength(mine, theirs), new Attempt(size, dealt, theirs));
    return [merged.events, asPlayed(merged).events];
  },

  /** The groups after each position. */
  groups({ size, dealt, positions }) {
    let groups = [];
    return positions.map((tiles) => (groups = renumbered(survey(size, tiles, dealt).groups, groups)));
  },

  /** The turn that each undo or redo makes. */
  retrace(moves) {
    const history = { undo: [], redo: [] };
    let pins = [];
    return moves.flatMap((move) => {
      if (move[0] === 'undo' || move[0] === 'redo') return [retrace(history, move[0], pins)];
      if (move[0] === 'pin') pins[move[1]] = move[2];
      if (move[0] === 'reset') pins = [];
      remember(history, move);
      return [];
    });
  },
};

const [job, inputs] = JSON.parse(readFileSync(0, 'utf8'));
process.stdout.write(JSON.stringify(inputs.map((input) => jobs[job](input))));
