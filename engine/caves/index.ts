// The game's one entry. The other layers import nothing else from this folder.
export type { Cave } from './cave/cave';
export { describeAt } from './cave/layout';
export { parseCave } from './cave/parse';
export { DEFAULT_SETTINGS, SETTING_MEANINGS, SETTING_NAMES } from './cave/settings';
export { type Colour, colourOf, COLOURS, isButterfly, isDoor, isEnemy, isKey, isRock, Tile } from './cave/tiles';
export { announce, verdictOf } from './game/announce';
export { type GameEvent, PLAYER_PERIOD, type TickReport } from './game/events';
export { Game } from './game/game';
export { type Key, parseKeys, playKeys } from './game/keys';
export { describeSurroundings, nearest } from './game/surroundings';
export { isSameCave, tipOf } from './levels';
export { createProfile, deleteProfile, type Profile, profilesOf, recordWin, tableOf } from './progress';
export { type CaveRecord, readRecord, type Stamp, writeRecord } from './stored/records';
export { looksLikeSave, readSave, refuseToOverwrite, type Save, writeSave } from './stored/save';
