export const PROGRAM_LANGUAGE = 'kodable';
export const MAP_LANGUAGE = 'kodable-map';
