/** The player's own tree of pipes and lamps, as a picture. */

import { useId } from 'preact/hooks';

import { t } from '../wording/words.js';
import { useDrawing } from './use-drawing.js';

export { default as stylesheet } from './tree.css';

/** @typedef {ReturnType<typeof import('./drawing.js').drawingOf>} Drawing */

const SPARK = 'M0-.6Q.1-.1 .6 0Q.1 .1 0 .6Q-.1 .1-.6 0Q-.1-.1 0-.6';
/** As on the board, a pipe's bright core is this much of its width. */
const CORE = 0.27;
/** On a tree this large, in its own `unit`, the thinnest pipes step back so that the limbs and the lamps show. */
const GROWN = 2.5;

/** @param {{paths: Drawing['lamps'], width: number}} props */
function Lamps({ paths, width }) {
  return (
    <>
      <path class="tree-halo" d={paths.all} stroke-width={width * 1.75} />
      <path class="tree-lamps" d={paths.all} stroke-width={width} />
      <path class="tree-perfect" d={paths.perfect} stroke-width={width * 0.56} />
      <path class="tree-stars" d={paths.stars} />
    </>
  );
}

/** @param {{drawing: Drawing}} props The light runs up from the source, the pipe grows, and its lamp comes on. */
function NewestBranch({ drawing: { newest, lampWidth, unit } }) {
  return (
    <>
      <path class="tree-pipe tree-shoot" d={newest.pipe} pathLength="1" stroke-width={newest.width} />
      <path class="tree-core tree-shoot" d={newest.pipe} pathLength="1" stroke-width={newest.width * CORE} />
      <path class="tree-sap" d={newest.fromSource} pathLength="1" stroke-width={0.15 + unit * 0.15} />
      <g class="tree-bud" style={{ transformOrigin: `${newest.x}px ${newest.y}px` }}>
        <circle class="tree-ring" cx={newest.x} cy={newest.y} r={0.4 + unit * 0.45} stroke-width={unit * 0.07} />
        <Lamps paths={newest.lamp} width={lampWidth} />
      </g>
    </>
  );
}

/**
 * @param {object} props
 * @param {import('../device/types.js').Me} props.me With at least one win in `tree`.
 * @param {boolean} [props.isArriving] The newest branch grows as the player watches.
 */
export function Tree({ me: { player, tree = '', today }, isArriving }) {
  const drawing = useDrawing(player.id, tree);
  const blur = useId();
  if (!drawing) return <div class="tree" />;
  const { box, unit, trunk, trunkWidth, pipes, lamps, lampWidth, newest } = drawing;
  const everyLamp = lamps.all + newest.lamp.all;
  const looks = ['tree', isArriving && 'arriving', (isArriving || today) && 'fresh', unit > GROWN && 'grown'];
  return (
    <svg
      class={looks.filter(Boolean).join(' ')}
      viewBox={box.join(' ')}
      preserveAspectRatio="xMidYMax"
      role="img"
      aria-label={t('tree-label', { lamps: t('tree-lamps', { count: tree.length }) })}
    >
      <filter
        id={blur}
        filterUnits="userSpaceOnUse"
        x={box[0] - 3}
        y={box[1] - 3}
        width={box[2] + 6}
        height={box[3] + 6}
      >
        <feGaussianBlur stdDeviation={0.25 + unit * 0.16} />
      </filter>
      <circle class="tree-hill" cy={trunk + 40 * unit} r={40 * unit} />
      <g filter={`url(#${blur})`}>
        <path class="tree-crown" d={everyLamp} stroke-width={1.9 + unit * 0.5} />
        <path class="tree-glow" d={lamps.all} stroke-width={lampWidth * 1.5} />
      </g>
      <path class="tree-leaves" d={drawing.leaves} />
      {pipes.map(([width, path]) => (
        <path class={width > newest.width * 1.5 ? 'tree-pipe' : 'tree-pipe tree-twigs'} d={path} stroke-width={width} />
      ))}
      {pipes.map(([width, path]) => (
        <path
          class={width > newest.width * 1.5 ? 'tree-core' : 'tree-core tree-twigs'}
          d={path}
          stroke-width={width * CORE}
        />
      ))}
      <Lamps paths={lamps} width={lampWidth} />
      <NewestBranch key={tree.length} drawing={drawing} />
      <g transform={`translate(0 ${trunk}) scale(${0.12 + trunkWidth * 0.55 + unit * 0.16})`}>
        <circle class="tree-source" r="1" />
        <path class="tree-spark" d={SPARK} />
      </g>
    </svg>
  );
}
