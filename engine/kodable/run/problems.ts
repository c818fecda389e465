import { fix, type Problem } from '../../common/problem';
import { spanOver, START_OF_TEXT } from '../../common/text';
import { t } from '../../common/translation';
import type { GameMap } from '../map/map';
import { replaceCode } from '../program/rewrite';
import { moveAt, type ParsedProgram } from '../program/syntax';
import { type Explanation, explainRun } from './explain';
import { isWin, type Trace } from './run';

export interface RunProblem extends Problem {
  /** The tile of the map that the message is about. */
  readonly about?: Pick<Explanation, 'tile' | 'tileLabel'>;
}

/** What a run has to say about its program's text. */
export function runProblems(text: string, program: ParsedProgram, map: GameMap, trace: Trace): RunProblem[] {
  const problems = isWin(trace.outcome) ? neverRan(text, program, trace) : [];
  if (trace.outcome === 'won') return problems;
  const { message, ...about } = explainRun(map, trace);
  const { failure, outcome: code } = trace;
  const span = failure ? moveAt(program, failure.origin).span : (program.instructions.at(-1)?.span ?? START_OF_TEXT);
  return [{ code, severity: failure ? 'error' : 'warning', message, span, about }, ...problems];
}

function neverRan(text: string, program: ParsedProgram, trace: Trace): RunProblem[] {
  const winning = trace.segments[trace.segments.length - 1];
  const unused = program.instructions.slice((winning.dropped ?? winning).origin.instruction + 1);
  if (unused.length === 0) return [];
  const span = spanOver(unused[0].span, unused[unused.length - 1].span);
  return [
    {
      code: 'never-ran',
      severity: 'warning',
      message:
        unused.length === 1
          ? t('This instruction never ran, because the ball had already won. You can remove it.')
          : t('These instructions never ran, because the ball had already won. You can remove them.'),
      span,
      fixes: [fix(t('Remove what never ran'), replaceCode(text, span, ''))],
      unnecessary: true,
    },
  ];
}
