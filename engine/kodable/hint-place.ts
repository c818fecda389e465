import type { Cell } from '../common/grid';
import type { Span } from '../common/text';
import { ordinal } from '../common/words';
import type { HintStep } from './hint';
import type { GameMap } from './map/map';
import { printInstruction } from './program/print';
import { moveAt, type ParsedProgram } from './program/syntax';
import { boxesText, explainRun } from './run/explain';
import { run } from './run/run';
import { Prospects } from './solver/complete';

/** The gentlest hint: where a program goes wrong, with no word of what to write there. */
export interface HintPlace {
  readonly message: string;
  readonly span?: Span;
  readonly tile?: Cell;
}

/** The program must be free of errors. */
export function placeOfHint(map: GameMap, program: ParsedProgram, { kept, added }: HintStep): HintPlace {
  const trace = run(map, program);
  const { message, tile } = explainRun(map, trace);
  const wrong = program.instructions.at(kept);
  if (!added)
    return {
      message: `${message} Some of the program isn't needed.`,
      span: wrong?.span ?? program.definitionSpan ?? undefined,
    };
  if (!wrong)
    return { message: kept > 0 ? `Good so far! ${message}` : message, span: program.instructions.at(-1)?.span, tile };

  const praise =
    kept === 0 ? '' : kept === 1 ? 'The first instruction is good. ' : `The first ${kept} instructions are good. `;
  if (trace.failure?.origin.instruction === kept) {
    return { message: praise + message, span: moveAt(program, trace.failure.origin).span, tile };
  }
  const upToWrong = { instructions: program.instructions.slice(0, kept + 1), definition: program.definition };
  const isDeadEnd = new Prospects(map).of(upToWrong).kind === 'dead-end';
  const limit = isDeadEnd || map.boxLimit === null ? '' : ` within ${boxesText(map.boxLimit)}`;
  const name = `the ${ordinal(kept + 1)} instruction, ${printInstruction(wrong)}`;
  return {
    message: `${praise}After ${name}, there is no way to win${limit}.`,
    span: wrong.span,
    tile: run(map, upToWrong).end,
  };
}
