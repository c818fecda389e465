import type { JSX } from 'preact';
import { DEFINITION_MOVES, type Instruction, LOOP_MOVES, type Program, type Slot } from '../../../engine/kodable';
import { translate } from '../../common/geometry';
import { FACE_PATHS } from '../face';
import { PALETTES } from '../palette';
import { ROUND } from '../pieces';
import { type Band, WIDTH } from './text';

const BOX = 48;
const GAP = 10;
const FRAME = 4;
const ROW = BOX + GAP + FRAME;
export const BOXES_A_ROW = Math.floor((WIDTH + GAP) / (BOX + GAP));

/** Boxes that stay together on one row. */
interface Group {
  readonly boxes: readonly JSX.Element[];
  readonly isFramed?: boolean;
  readonly startsRow?: boolean;
}

const Mark = ({ d, isSolid, ...place }: { d: string; isSolid?: boolean; transform: string }): JSX.Element => (
  <path d={d} {...place} {...ROUND} fill={isSolid ? '#000' : 'none'} stroke="#000" stroke-width={isSolid ? 0 : 2.2} />
);

const Outline = ({ fill = '#fff' }: { fill?: string }): JSX.Element => (
  <rect class="box" width={BOX} height={BOX} rx={8} fill={fill} stroke="#000" stroke-width={1.5} />
);

function Box({ holds }: { holds: Instruction | null }): JSX.Element {
  const colour = holds?.kind === 'move' ? holds.colour : null;
  return (
    <>
      <Outline fill={colour ? PALETTES.print.colours[colour] : undefined} />
      {holds?.kind === 'call' && <Mark d={FACE_PATHS.call} transform="translate(6 6) scale(1.5)" />}
      {holds?.kind === 'move' && (
        <Mark
          isSolid
          d={FACE_PATHS[holds.direction]}
          transform={colour ? 'translate(17 13) scale(1.25)' : 'translate(6 6) scale(1.5)'}
        />
      )}
      {colour && (
        <text x={5} y={17} font-size={19} font-weight="bold" fill="#000">
          {colour}
        </text>
      )}
    </>
  );
}

const CountBox = ({ count }: { count: number | null }): JSX.Element => (
  <>
    <Outline />
    <Mark d={FACE_PATHS.loop} transform="translate(2 3) scale(.7)" />
    {count !== null && (
      <text x={29} y={38} font-size={28} font-weight="bold" text-anchor="middle" fill="#000">
        {count}
      </text>
    )}
  </>
);

const FunctionLabel = (): JSX.Element => (
  <>
    <Mark d={FACE_PATHS.call} transform="translate(-2 6) scale(1.5)" />
    <Mark d="M36 21h12m-12 7h12" transform="translate(0 0)" />
  </>
);

interface Filling {
  /** Only the program's shape is drawn. */
  readonly isBlank?: boolean;
  readonly emptySlots?: readonly Slot[];
  /** Empty boxes after the last instruction. */
  readonly spare?: number;
}

/** A program as rows of boxes: a frame round each loop, and the function on a row of its own. */
export function programBoxes(program: Program, { isBlank, emptySlots = [], spare = 0 }: Filling = {}): Band {
  const slots = (moves: readonly Instruction[], length: number, owner: Slot['owner']): JSX.Element[] =>
    Array.from({ length }, (_, slot) => {
      const isEmpty = isBlank || emptySlots.some((empty) => empty.owner === owner && empty.slot === slot);
      return <Box holds={isEmpty ? null : moves[slot]} />;
    });
  const groups: Group[] = program.instructions.map((it, index) =>
    it.kind === 'loop'
      ? {
          boxes: [<CountBox count={isBlank ? null : it.count} />, ...slots(it.body, LOOP_MOVES, index)],
          isFramed: true,
        }
      : { boxes: [<Box holds={isBlank ? null : it} />] },
  );
  groups.push(...Array.from({ length: spare }, () => ({ boxes: [<Box holds={null} />] })));
  if (program.definition) {
    const boxes = [<FunctionLabel />, ...slots(program.definition, DEFINITION_MOVES, 'definition')];
    groups.push({ boxes, isFramed: true, startsRow: true });
  }
  return inRows(groups);
}

function inRows(groups: readonly Group[]): Band {
  let [row, column] = [0, 0];
  const placed = groups.map(({ boxes, isFramed, startsRow }) => {
    if (column > 0 && (startsRow || column + boxes.length > BOXES_A_ROW)) [row, column] = [row + 1, 0];
    const at = { x: column * (BOX + GAP), y: row * ROW + GAP };
    column += boxes.length;
    // Boxes in a frame stand closer, which leaves the frame room.
    const [inset, step] = isFramed ? [FRAME - 1, BOX + GAP - FRAME + 1] : [0, 0];
    const width = boxes.length * step + FRAME * 2 + BOX - step;
    return (
      <g transform={translate({ x: at.x + inset, y: at.y })}>
        {isFramed && (
          <rect x={-FRAME} y={-FRAME} width={width} height={BOX + 2 * FRAME} rx={11} fill="#d9d9d9" stroke="#000" />
        )}
        {boxes.map((box, index) => (
          <g transform={translate({ x: index * step, y: 0 })}>{box}</g>
        ))}
      </g>
    );
  });
  return { height: (row + 1) * ROW + FRAME, drawing: <>{placed}</> };
}
