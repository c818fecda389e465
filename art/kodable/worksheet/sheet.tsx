import type { JSX } from 'preact';
import { t, tLesson } from '../../../engine/common/translation';
import {
  boxesOf,
  codeOf,
  coloursOn,
  describeAnswer,
  EMPTY_PROGRAM,
  explainUnsolvable,
  type GameMap,
  parseBoxes,
  printProgramLines,
  type Program,
  run,
  type Solution,
  taskOf,
  verdictOf,
} from '../../../engine/kodable';
import { Drawing, svgFile } from '../../common/svg-file';
import { goalOf, LARGEST_TILE, NumberedMap, StillPieces } from '../numbered-map';
import { PALETTES } from '../palette';
import { BOXES_A_ROW, programBoxes } from './boxes';
import { type Band, gap, HEIGHT, heightOf, isRightToLeft, paragraph, shrunk, stacked, WIDTH } from './text';

export interface SheetLesson {
  readonly title: string;
  readonly map: GameMap;
  /** Its comments are the lesson's text. It may have errors. */
  readonly starter: string;
  /** The empty boxes have its shape. */
  readonly answer: Solution;
}

export interface Sheet extends SheetLesson {
  readonly isKey: boolean;
  readonly pupil: { readonly name: string; readonly variant: number } | null;
  /** Where the sheet stands in its pack. */
  readonly footer: string;
}

const MOST_BOXES = 5 * BOXES_A_ROW;
/** Room round the tiles, for the numbers of rows and columns. */
const NUMBERS = 20;
/** The boxes give up as much as half of the room, to leave the map's tiles this size. */
const READABLE_TILE = 16;
const LEAST_MAP_HEIGHT = 150;

const heading = (text: string): Band[] => [gap(8), paragraph(text, { size: 14, isBold: true, isAtLeft: true })];
const code = (text: string, mostHeight: number): Band => paragraph(text, { size: 13, isCode: true, mostHeight });

const taskBand = (starter: string): ReturnType<typeof paragraph> =>
  paragraph(tLesson(taskOf(starter)), { size: 18, mostHeight: 200 });

export const isTaskCut = (starter: string): boolean => taskBand(starter).isCut;

/** Whichever way it is turned, its stars and letters would be specks. */
export const isUnreadable = ({ width, height }: GameMap): boolean =>
  Math.max(width, height) > 70 || Math.min(width, height) > 50;

/** One lesson, to print in grey. The map takes the room that the words and the boxes leave. */
export function sheetBand(sheet: Sheet): Band {
  const { title, map, starter, isKey, answer, footer } = sheet;
  const above = [
    nameBand(sheet),
    gap(12),
    paragraph(title, { size: 28, isBold: true, mostHeight: 44 }),
    gap(4),
    taskBand(starter),
    gap(4),
    paragraph(goalOf(map), { size: 14 }),
  ];
  const boxes = stacked([...starterBands(starter), ...(isKey ? answerBands(sheet) : emptyBands(sheet))]);
  const foot = [...(isKey ? [] : [rulesBand(sheet)]), gap(6), paragraph(footer, { size: 11, mostHeight: 26 })];
  const free = HEIGHT - heightOf([...above, ...foot]);
  const wanted = Math.max(LEAST_MAP_HEIGHT, 2 * NUMBERS + (map.height + 1) * READABLE_TILE);
  const below = shrunk(boxes, free - Math.min(wanted, free / 2));
  const room = free - below.height;
  const picture = mapBand(map, isKey && answer.kind === 'solved' ? answer.program : null, room);
  return stacked([...above, picture, below, gap(room - picture.height), ...foot]);
}

export const describeSheet = ({ starter, map }: Sheet): string => `${tLesson(taskOf(starter))} ${goalOf(map)}`.trim();

/** A4, at 96 pixels an inch. */
const PAPER = { width: 794, height: 1123 };

/** One sheet, as an SVG file. */
export function worksheetOf(lesson: SheetLesson): string {
  const sheet = { ...lesson, isKey: false, pupil: null, footer: '' };
  return svgFile(
    <Drawing title={lesson.title} description={describeSheet(sheet)} {...PAPER}>
      <g transform={`translate(${(PAPER.width - WIDTH) / 2} 56)`}>{sheetBand(sheet).drawing}</g>
    </Drawing>,
  );
}

function nameBand({ pupil, isKey }: Sheet): Band {
  const named = pupil && (isKey ? t('Answers for {name}', { name: pupil.name }) : pupil.name);
  const text = named ?? (isKey ? t('Answers') : t('Name:'));
  const name = paragraph(text, { size: 17, isBold: isKey || pupil !== null, width: WIDTH - 150, mostHeight: 26 });
  const [x, anchor] = isRightToLeft(text) ? [0, 'start' as const] : [WIDTH, 'end' as const];
  const drawing: JSX.Element = (
    <>
      {name.drawing}
      {pupil && (
        <text x={x} y={17} font-size={14} text-anchor={anchor}>
          {t('Number {number}', { number: pupil.variant })}
        </text>
      )}
      <path d={`M0 26H${WIDTH}`} stroke="#000" />
    </>
  );
  return { height: 26, drawing };
}

function mapBand(map: GameMap, program: Program | null, room: number): Band {
  const palette = PALETTES.print;
  // The rim of grass and a gap take most of a tile.
  const fit = (pixels: number, tiles: number): number => (pixels - 2 * NUMBERS) / (tiles + 0.6);
  const scale = Math.min(LARGEST_TILE, fit(WIDTH - NUMBERS, map.width), fit(room, map.height));
  const at = { x: (WIDTH - map.width * scale) / 2, y: NUMBERS * 1.6 + 0.3 * scale };
  const drawing = (
    <NumberedMap
      map={map}
      at={at}
      scale={scale}
      palette={palette}
      trace={program && run(map, program)}
      trailWeight={1.7}
    >
      <StillPieces map={map} palette={palette} />
    </NumberedMap>
  );
  return { height: (map.height + 0.6) * scale + 2 * NUMBERS, drawing };
}

/** A starter with a mistake in its spelling has no boxes, so it is shown only as it is written. */
function starterBands(starter: string): Band[] {
  const [text, program] = [codeOf(starter), parseBoxes(starter)];
  if (text === '') return [];
  const isDrawn = program.isValid && boxesOf(program) <= 2 * BOXES_A_ROW;
  const boxes = isDrawn ? [programBoxes(program, { emptySlots: program.emptySlots })] : [];
  return [...heading(t('The program so far')), ...boxes, code(text, isDrawn ? 54 : 140)];
}

function emptyBands({ map: { boxLimit }, answer }: Sheet): Band[] {
  const isShaped = answer.kind === 'solved' && answer.boxes <= Math.min(boxLimit ?? Infinity, MOST_BOXES);
  const shape = isShaped ? answer.program : EMPTY_PROGRAM;
  const needed = answer.kind === 'solved' ? answer.boxes : BOXES_A_ROW;
  // With no limit, the number of boxes should not give the answer's length away.
  const boxes = Math.min(boxLimit ?? Math.ceil((needed + 3) / BOXES_A_ROW) * BOXES_A_ROW, MOST_BOXES);
  return [...heading(t('My program')), programBoxes(shape, { isBlank: true, spare: boxes - boxesOf(shape) })];
}

function answerBands({ map, answer }: Sheet): Band[] {
  const note = (text: string): Band => paragraph(text, { size: 14 });
  if (answer.kind === 'unsolvable') return [...heading(t('No answer')), note(explainUnsolvable(map, answer.reason))];
  if (answer.kind === 'no-answer') return [...heading(t('No answer')), note(t('None was found in time.'))];
  const { program, boxes, optimal } = answer;
  const isDrawn = boxes <= MOST_BOXES / 2;
  const trace = run(map, program);
  return [
    ...heading(t('An answer')),
    ...(isDrawn ? [programBoxes(program)] : []),
    code(printProgramLines(program).join('\n'), isDrawn ? 54 : 240),
    gap(6),
    note(optimal && trace.outcome === 'won' ? describeAnswer(answer) : verdictOf(map, trace)),
  ];
}

/** Only the rules that the lesson needs. */
function rulesBand({ map, starter, answer }: Sheet): Band {
  const programs: Program[] = [parseBoxes(starter), answer.kind === 'solved' ? answer.program : EMPTY_PROGRAM];
  const rules = [
    t('Draw an arrow in each box that you use. The ball rolls until it meets grass.'),
    coloursOn(map).length > 0 && t('To turn on a p, o or y tile, write its letter with the arrow.'),
    programs.some(({ instructions }) => instructions.some(({ kind }) => kind === 'loop')) &&
      t('A loop does its two moves again and again. Write how many times in its first box.'),
    programs.some(({ definition }) => definition) && t('Write f in a box to do the three moves of the function.'),
  ];
  return stacked([gap(8), paragraph(rules.filter(Boolean).join('\n'), { size: 13 })]);
}
