import type { HelpRules } from '../../common/help-rules';

export interface CourseRules extends HelpRules {
  readonly variants: boolean;
  readonly points: { readonly won: number; readonly atPar: number };
}

export const DEFAULT_RULES: CourseRules = {
  hideAnswers: false,
  predictFirst: false,
  hints: 'all',
  variants: false,
  points: { won: 1, atPar: 1 },
};
