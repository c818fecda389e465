export const CAVE_LANGUAGE = 'cave';

/** The extension's command that plays a cave file, given its URI. */
export const PLAY_CAVE = 'kodable.caves.play';

export const LOAD_CAVE = 'kodable.caves.load';

export const GAME_TITLE = 'Glimmer Caves';
