// The game's one entry. The other layers import nothing else from this folder.
export { type Collection, type LevelEntry, parseCollection } from './file/parse';
export * from './game';
export { type Hint, hintFrom, hintOnPlan } from './hint';
export { boardRows, GROUND, isStorage, isWon, type Level, type Position, storedCount } from './level';
export { parseMoves, replay, wrapMoves } from './lurd';
export { describeBoard, narrate } from './narrate';
export * from './saved';
export { describeScore, isBetter, levelKey, scoreOf } from './score';
export { type Answer, NO_ANSWER, solve } from './solver/solve';
export { stuckBoxes } from './stuck';
export { type Moment, Tape } from './tape';
export { describeAnswer, describeProgress, stuckWarning, verdictOf } from './verdict';
