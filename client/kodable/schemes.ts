/** A pupil's program beside the map that it was marked on. */
export const MARKED = 'kodable-marked';

/** A program in another programming language, which is the authority. */
export const SHOWN_AS = 'kodable-shown-as';
