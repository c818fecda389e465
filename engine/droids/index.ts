// The game's one entry. The other layers import nothing else from this folder.
export { type Team, TEAMS } from './match/arena';
export { brainOf } from './match/brain';
export { describeResult, fight, type Result } from './match/fight';
export { describeDroid, describeTurn } from './match/narrate';
export { type Droid, type Frame, framesOf, type Recording, recordingProblem, recordMatch } from './match/record';
export { DEFAULT_SETTINGS, RANGES, type Settings, settingsProblem } from './match/settings';
export * from './match/tournament';
export { keywordsAt, statementAt } from './program/builder';
export { type Code, compile, listing } from './program/compile';
export { editProgram, lastPlace, NEW_PROGRAM, offeredAfter, type ProgramEdit } from './program/editing';
export { formatProgram } from './program/format';
export { describeKeyword, isAction, isOpener, type Keyword, SIGHTS, type Test } from './program/keywords';
export { editPad, moveTo, newPad, type Pad, padOn, type Pressed, undoOrRedo } from './program/pad';
export { parseProgram } from './program/parse';
export { allStatements, type ParsedProgram, type Word } from './program/syntax';
export { STOCK, type StockName } from './stock';
