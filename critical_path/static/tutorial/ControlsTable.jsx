/** The table of controls, which loads when it is asked for. */

import { t } from '../wording/words.js';

const COLUMNS = ['controls-action', 'controls-pointer', 'controls-keys', 'controls-gamepad'];

/** What is printed on a key or a button is the same in every language. */
const rows = () => [
  [t('controls-move'), '', t('controls-move-keys'), t('controls-move-gamepad')],
  [t('controls-turn'), t('controls-turn-pointer'), t('controls-turn-keys'), 'A'],
  [t('controls-back'), t('controls-back-pointer'), t('controls-back-keys'), 'B'],
  [t('play-pin'), t('controls-pin-pointer'), 'P', 'X'],
  [t('controls-run'), t('controls-run-pointer'), t('controls-run-keys'), ''],
  [t('play-undo'), '', t('controls-undo-keys'), 'LB'],
  [t('play-redo'), '', t('controls-redo-keys'), 'RB'],
  [t('play-hint'), '', 'H', 'Y'],
  [t('play-reset'), '', 'R', ''],
  [t('play-pause'), '', 'K', t('controls-pause-gamepad')],
  [t('controls-describe'), '', 'D', ''],
  [t('controls-help'), '', '?', ''],
];

export function ControlsTable() {
  return (
    <table>
      <tbody>
        <tr>
          {COLUMNS.map((key) => (
            <th scope="col">{t(key)}</th>
          ))}
        </tr>
        {rows().map(([action, ...ways]) => (
          <tr>
            <th scope="row">{action}</th>
            {ways.map((way) => (
              <td>{way}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
