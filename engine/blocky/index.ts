// The game's one entry. The other layers import nothing else from this folder.
export { type Block, blockAt, type Colour, COLOUR_NAMES, COLOURS, isSolid } from './board/block';
export { flatten, type Goal, GOAL_KINDS, scoringCells } from './board/grid';
export { AT_ROOT, bigger, moved, pickedBy, type Pointer, pointerTo, smaller, tapped } from './board/picking';
export { blocksOf, CHILD_X, CHILD_Y, type PlacedBlock, sideOf, type Square, squareOf } from './board/squares';
export {
  describeBlock,
  describeKind,
  describeMove,
  describePath,
  describeResult,
  describeTurn,
  GOAL_HELP,
  kindName,
  MOVE_HELP,
  namesOf,
} from './describe';
export { editGame, type GameEdit, isSameText, leadsTo, movesToRedo, undoToHumanTurn } from './file/edits';
export { type ParsedGame, parseGame } from './file/parse';
export { SETTING_NAMES, type SettingName } from './file/parse-header';
export { newGameText, printBlock, printPath } from './file/print';
export {
  DEFAULT_SETTINGS,
  describeGoal,
  type Game,
  isHuman,
  MAX_PLAYERS,
  type Move,
  MOVE_KINDS,
  type MoveKind,
  PASS,
  PLAYER_KINDS,
  PLAYER_KINDS_IN_WORDS,
  type PlayerKind,
  RANGES,
  type Settings,
} from './game';
export { DEFAULT_BOARDS, playMatch } from './match';
export { computerMove, hintMove } from './players/computer';
export {
  currentPosition,
  describeStatus,
  isFinished,
  type Position,
  refusalOf,
  replay,
  scoresOf,
  seatToMove,
  turnsLeft,
  winnersOf,
} from './position';
