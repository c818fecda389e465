/** From the most help to the least. */
export const HINT_LEVELS = ['all', 'where', 'none'] as const;
type HintLevel = (typeof HINT_LEVELS)[number];

/** What a teacher may hold back, in the settings or in a course. */
export interface HelpRules {
  readonly hideAnswers: boolean;
  readonly predictFirst: boolean;
  readonly hints: HintLevel;
}

/** `rules`, with whatever `other` holds back held back too. */
export const stricter = <Rules extends HelpRules>(rules: Rules, other: HelpRules): Rules => ({
  ...rules,
  hideAnswers: rules.hideAnswers || other.hideAnswers,
  predictFirst: rules.predictFirst || other.predictFirst,
  hints: HINT_LEVELS[Math.max(HINT_LEVELS.indexOf(rules.hints), HINT_LEVELS.indexOf(other.hints))],
});
