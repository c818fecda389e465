// The game's one entry. The other layers import nothing else from this folder.
export { type BoxEdit, editBoxes, type Slot } from './building/boxes';
export { editMap, gridOf, type MapEdit } from './building/paint';
export { breakableSpans, stepFrom, type Stepping, type Stop, stopsOf } from './debug/stops';
export { convertMap, formatMap, formatProgram } from './editing/format';
export { hoverProgram, hoverTile } from './editing/hover';
export { type CursorPlace, placeAt } from './editing/place';
export { boxChange, refactorings } from './editing/refactor';
export { nameMap, Splicer } from './editing/splice';
export { suggest, type Suggestion } from './editing/suggest';
export { tileRuns } from './editing/tint';
export { generateMap } from './generator/generate';
export {
  DEFAULT_SIZE,
  DEFAULT_STARS,
  type Idea,
  IDEAS,
  LONGEST_SIDE,
  type MapRequest,
  SHORT_SEEDS,
  SHORTEST_SIDE,
  whyRefused,
} from './generator/request';
export { type Hint, hint } from './hints/hint';
export { hintText, type TextHint } from './hints/text';
export {
  type Chapter,
  CHAPTERS,
  lessonOfFile,
  type LessonResult,
  lessonResultOf,
  LESSONS,
  lessonsAfter,
} from './lessons';
export { type MapLayout, spanOfTile, tileIndexAt } from './map/layout';
export { coloursOn, type GameMap, MAX_TILES, type TileGrid } from './map/map';
export { type ParsedMap, parseMap } from './map/parse';
export { printMap, printRows } from './map/print';
export {
  type Colour,
  COLOUR_TILES,
  colourName,
  colourOfTile,
  COLOURS,
  type Notation,
  Tile,
  TILE_CHARACTERS,
  TILE_NAMES,
} from './map/tiles';
export { foreignKindOf } from './map/wrong-kind';
export { type ClassGrid, classGridOf } from './marking/class-grid';
export { lessonMatcher, lessonOf } from './marking/lessons';
export {
  countAtPar,
  countWon,
  invalid,
  invalidAt,
  type MapResults,
  type Mark,
  type Marking,
  type Result,
  runAll,
  standingOf,
  STANDINGS,
  type Submission,
} from './marking/mark';
export { type Misnamed, misnamedMaps, misnamedPrograms } from './marking/misnamed';
export { rollOf } from './marking/pupils';
export {
  gridCsv,
  listCsv,
  notesOf,
  NOTHING_HANDED_IN,
  parLabel,
  PARS_MISSING,
  resultLabel,
  STANDING_SIGNS,
  starsLabel,
  summaryOf,
} from './marking/tables';
export {
  brokenMapProblem,
  MAP_SUFFIX,
  mapPathOf,
  missingMapProblem,
  namesAMap,
  PROGRAM_SUFFIX,
  withSuffix,
} from './pairing';
export { parseProgram } from './program/parse';
export { printInstruction, printInstructions, printProgram, printProgramLines } from './program/print';
export {
  boxesOf,
  boxesOfInstruction,
  CALL,
  DEFINITION_MOVES,
  type Instruction,
  loop,
  LOOP_MOVES,
  MAX_INSTRUCTIONS,
  MAX_LOOP_COUNT,
  type Move,
  move,
  type Origin,
  type Program,
} from './program/program';
export { replaceProgram } from './program/rewrite';
export { moveAt, type ParsedProgram } from './program/syntax';
export { boxesText, explainRun, narrateMove } from './run/explain';
export { runProblems } from './run/problems';
export { isWin, missedBonuses, run, type Segment, type Trace } from './run/run';
export type { Answer, Solution, UnsolvableReason } from './solver/solution';
export { whyUnsolvable } from './solver/solvability';
export { solve } from './solver/solve';
export {
  aboveParProblem,
  describeAnswer,
  describeBestEffort,
  explainUnsolvable,
  limitProblems,
  type Par,
  parText,
  unsolvableProblem,
  verdictOf,
} from './verdict';
