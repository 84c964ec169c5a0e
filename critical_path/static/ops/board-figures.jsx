/** The sections that show how players fared on the boards that can no longer be played. */

import { useState } from 'preact/hooks';

import { BoardPicture } from './BoardPicture.jsx';
import { countCell, dayCell, shareCell, timeCell } from './cells.jsx';
import { count, fullDay, inWords, shortDay } from './format.js';
import { Card, Failure, Quiet, Row, Table } from './parts.jsx';

/** @import { Fared, PastBoards } from './types.js' */
/** @typedef {{answer?: PastBoards, error?: Error}} Props */

const HEADINGS = ['Began', 'Finished', 'Median time', 'Took a hint', 'Hints a win'];
const NONE_YET = 'No day with players is over yet.';

/** @param {Fared} fared */
const characterOf = ({ character }) => inWords(character ?? 'special');

/** @param {Fared} fared */
function faredCells({ players, completions, median_s, hinted, hints }) {
  const hintsEach = completions ? (hints / completions).toFixed(2) : '–';
  return [
    countCell(players),
    shareCell(completions, players),
    timeCell(median_s),
    shareCell(hinted, completions),
    hintsEach,
  ];
}

/** @param {Props} props */
export function CharactersCard({ answer, error }) {
  const title = 'By character';
  const note =
    'Each weekday has its own character of board. “Finished” is the share of those who began a board who won it. ' +
    'The median time, which half of the winners beat, leaves out excluded times. Hints are counted among the winners.';
  return (
    <Card title={title} note={note}>
      <Failure error={error} />
      {answer?.characters.length === 0 && <Quiet>{NONE_YET}</Quiet>}
      {!!answer?.characters.length && (
        <Table label={title} headings={['Character', 'Days', ...HEADINGS]} tall>
          {answer.characters.map((each) => (
            <Row cells={[characterOf(each), each.days, ...faredCells(each)]} />
          ))}
        </Table>
      )}
    </Card>
  );
}

/** @param {Props} props */
export function PastBoardsCard({ answer, error }) {
  const title = 'By day';
  const note = 'The same figures for each day that nobody can play any more. Choose a day to see its board.';
  const [chosenDay, setChosenDay] = useState('');
  const days = answer?.days ?? [];
  const chosen = days.find(({ day }) => day === chosenDay) ?? days[0];
  /** @param {string} day */
  const chooser = (day) => (
    <button type="button" class="link" aria-pressed={day === chosen.day} onClick={() => setChosenDay(day)}>
      {dayCell(day)}
    </button>
  );
  return (
    <Card title={title} note={note}>
      <Failure error={error} />
      {answer && !chosen && <Quiet>{NONE_YET}</Quiet>}
      {chosen && (
        <div class="pairs">
          <Table label={title} headings={['Day', 'Character', ...HEADINGS]}>
            {days.map((each) => (
              <Row key={each.day} cells={[chooser(each.day), characterOf(each), ...faredCells(each)]} />
            ))}
          </Table>
          <HeatMaps {...chosen} />
        </div>
      )}
    </Card>
  );
}

/** @param {PastBoards['days'][number]} props */
function HeatMaps({ day, heat_map }) {
  if (!heat_map) return <Quiet>{`The board of ${fullDay(day)} is hidden, because it is to be played again.`}</Quiet>;
  const { solution, stalls, give_ups } = heat_map;
  return (
    <div class="heat-maps">
      <HeatMap
        title={`Stalled, ${shortDay(day)}`}
        meaning="The tile that winners turned after their longest pause."
        netId={solution}
        counts={stalls}
      />
      <HeatMap
        title={`Gave up, ${shortDay(day)}`}
        meaning="The last tile turned by those who never finished."
        netId={solution}
        counts={give_ups}
      />
    </div>
  );
}

/** @param {{title: string, meaning: string, netId: string, counts: number[]}} props */
function HeatMap({ title, meaning, netId, counts }) {
  const size = Math.sqrt(counts.length);
  const games = counts.reduce((sum, each) => sum + each);
  const most = Math.max(...counts);
  const worst = counts.indexOf(most);
  const peak = ` Most, ${count(most)}, at row ${Math.floor(worst / size) + 1}, column ${(worst % size) + 1}.`;
  return (
    <figure>
      <BoardPicture netId={netId} size={size} label={title} heat={counts} />
      <figcaption class="muted small">
        <b>{title}.</b> {meaning} {games ? `From ${count(games)} games.${peak}` : 'No such game was found.'}
      </figcaption>
    </figure>
  );
}
