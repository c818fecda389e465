export const BLOCKY_LANGUAGE = 'blocky';
export const BLOCKY_SUFFIX = '.blocky';

export const PLAY_COMMAND = 'kodable.blocky.play';
export const NEW_GAME_COMMAND = 'kodable.blocky.newGame';
