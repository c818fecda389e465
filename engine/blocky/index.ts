// The game's one entry. The other layers import nothing else from this folder.
export { type Block, blockAt, type Colour, COLOUR_NAMES, COLOURS, isSolid } from './board/block';
export { flatten, type Goal, scoringCells } from './board/grid';
export { AT_ROOT, bigger, moved, pickedBy, type Pointer, pointerTo, smaller, tapped } from './board/picking';
export { blocksOf, CHILD_X, CHILD_Y, type PlacedBlock, sideOf, type Square, squareOf } from './board/squares';
export * from './describe';
export { completionsAt } from './editing/completions';
export { hoverAt } from './editing/hover';
export { editGame, type GameEdit, leadsTo, movesToRedo, undoToHumanTurn } from './file/edits';
export { type ParsedGame, parseGame } from './file/parse';
export { newGameText, printBlock } from './file/print';
export * from './game';
export { DEFAULT_BOARDS, type MatchResult, playMatch } from './match';
export { computerMove, hintMove } from './players/computer';
export * from './position';
