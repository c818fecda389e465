import { insert, lineEndingOf, replace, replaceWords, type Span, spanOver, type TextEdit } from '../../common/text';
import { printDefinition, printInstructions, printLoad, printPath, printProgramLines } from '../program/print';
import type { Instruction, Move, Program } from '../program/program';
import { replaceCode, replaceProgram } from '../program/rewrite';
import type { ParsedProgram } from '../program/syntax';

/** Makes edits to a program's text that lose no comment, and never run two words together. */
export class Splicer {
  private readonly lineEnding: string;

  constructor(
    readonly text: string,
    readonly program: ParsedProgram,
  ) {
    this.lineEnding = lineEndingOf(text);
  }

  /** Puts others in place of the instructions from `first` up to, but without, `end`. */
  instructions(first: number, end: number, others: readonly Instruction[]): TextEdit {
    return replaceCode(this.text, this.spanOf(first, end), printInstructions(others));
  }

  /** Adds, changes or removes the definition. */
  definition(moves: readonly Move[] | null): TextEdit[] {
    const { definition, definitionSpan } = this.program;
    const printed = moves ? printDefinition(moves) : '';
    if (printed === (definition ? printDefinition(definition) : '')) return [];
    if (definitionSpan) return [replaceCode(this.text, definitionSpan, printed)];
    return [insert(this.text.trimEnd().length, this.lineEnding + printed)];
  }

  /** Leaves the first `kept` instructions as they are written, and goes on as `whole` does. */
  ending(kept: number, whole: Program): TextEdit[] {
    const { instructions } = this.program;
    if (instructions.length === 0) return replaceProgram(this.text, this.program, whole);
    const lines = printProgramLines({ instructions: whole.instructions.slice(kept), definition: null });
    const rest = lines.join(this.lineEnding);
    const end = instructions[instructions.length - 1].span.end;
    const edit =
      kept < instructions.length
        ? replaceCode(this.text, this.spanOf(kept, instructions.length), rest)
        : replaceWords(this.text, { start: end, end }, rest);
    return joined(edit, this.definition(whole.definition));
  }

  private spanOf(first: number, end: number): Span {
    return spanOver(this.program.instructions[first].span, this.program.instructions[end - 1].span);
  }
}

/** Two removals side by side may both claim the space between them. */
function joined(edit: TextEdit, later: readonly TextEdit[]): TextEdit[] {
  const [next] = later;
  if (!next || next.span.start > edit.span.end) return [edit, ...later];
  return [
    replace({ start: edit.span.start, end: Math.max(edit.span.end, next.span.end) }, edit.newText + next.newText),
  ];
}

/** Makes a program name this map, with a new `load` line if it has none. */
export function nameMap(text: string, { load }: ParsedProgram, path: string): TextEdit {
  if (!load) return insert(text.startsWith('\ufeff') ? 1 : 0, printLoad(path) + lineEndingOf(text));
  const isQuoted = load.pathSpan.end < load.span.end;
  if (isQuoted && !/["'“”‘’»]/.test(path)) return replace(load.pathSpan, path);
  return replace({ start: load.pathSpan.start - Number(isQuoted), end: load.span.end }, printPath(path));
}
