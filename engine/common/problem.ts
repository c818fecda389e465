import { locator, type Span, type TextEdit } from './text';
import { t } from './translation';

export type Severity = 'error' | 'warning' | 'information' | 'hint';

export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

/** Worded once, for the editor and the terminal alike. Users may rely on `code`, so it never changes. */
export interface Problem {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly span: Span;
  /** The likeliest fix comes first. */
  readonly fixes?: readonly Fix[];
  /** The text does nothing, so editors may fade it. */
  readonly unnecessary?: boolean;
}

export const fix = (title: string, ...edits: TextEdit[]): Fix => ({ title, edits });

/** The title of a fix that replaces a word. */
export const changeTo = (text: string): string => t('Change to {text}', { text });

export const isError = (problem: Pick<Problem, 'severity'>): boolean => problem.severity === 'error';

export const hasErrors = (problems: readonly Pick<Problem, 'severity'>[]): boolean => problems.some(isError);

/** `Line 3: …`, for a problem that is shown away from its text. */
export const withLineNumber = (text: string, { span, message }: Pick<Problem, 'span' | 'message'>): string =>
  t('Line {line}: {message}', { line: locator(text)(span.start).line, message });

/** Counted for each severity, so that a flood of hints cannot hide an error. */
export const MAX_PROBLEMS = 200;

/** Collects a file's problems, and stays small however broken the file is. */
export class ProblemList {
  private readonly kept: Problem[] = [];
  private readonly counts: Record<Severity, number> = { error: 0, warning: 0, information: 0, hint: 0 };

  get errorCount(): number {
    return this.counts.error;
  }

  /** Past this point, more errors tell the user nothing, and a parser may stop. */
  get isFull(): boolean {
    return this.counts.error > MAX_PROBLEMS;
  }

  add(problem: Problem): void {
    const count = ++this.counts[problem.severity];
    if (count <= MAX_PROBLEMS) this.kept.push(problem);
    else if (count === MAX_PROBLEMS + 1 && isError(problem)) {
      const message = t('There are more than {most} errors, so the rest are not shown. Is this the right file?', {
        most: MAX_PROBLEMS,
      });
      this.kept.push({ code: 'too-many-problems', severity: 'error', message, span: problem.span });
    }
  }

  error(code: string, span: Span, message: string, ...fixes: Fix[]): void {
    this.add({ code, severity: 'error', span, message, fixes });
  }

  warning(code: string, span: Span, message: string, ...fixes: Fix[]): void {
    this.add({ code, severity: 'warning', span, message, fixes });
  }

  hint(code: string, span: Span, message: string, ...fixes: Fix[]): void {
    this.add({ code, severity: 'hint', span, message, fixes });
  }

  /** In the order of the text. */
  toArray(): Problem[] {
    return this.kept.toSorted((a, b) => a.span.start - b.span.start);
  }
}
