export const SOKOBAN_LANGUAGE = 'sokoban';

/** What can be done with one level. `watch` replays the solution that the file gives. */
export type LevelAction = 'play' | 'solve' | 'watch';

/** The extension's command for it, which takes a file and a level's number. */
export const levelCommand = (action: LevelAction): string => `kodable.sokoban.${action}Level`;
