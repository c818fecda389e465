import { isError } from '../../../engine/common/problem';
import { t } from '../../../engine/common/translation';
import { type Instruction, MAX_INSTRUCTIONS, type Move, parseProgram, type Program } from '../../../engine/kodable';

/** What a change took away, which is all that is needed to take it back. */
interface Change {
  readonly kept: number;
  readonly removed: readonly Instruction[];
  readonly definition: readonly Move[] | null;
}

/** The program that the player is putting together, line by line. */
export class Draft implements Program {
  instructions: Instruction[] = [];
  definition: readonly Move[] | null = null;
  private readonly changes: Change[] = [];

  get lacksDefinition(): boolean {
    return !this.definition && this.instructions.some(({ kind }) => kind === 'call');
  }

  /** Gives the reason if the line is refused. Its definition may come on a later line than its calls. */
  addLine(line: string): string | null {
    const { instructions, definition, load, problems } = parseProgram(line);
    const error = problems.find((problem) => isError(problem) && problem.code !== 'missing-definition');
    if (error) return error.message;
    if (load) return t('The map is loaded already. Leave out the load part.');
    if (this.instructions.length + instructions.length > MAX_INSTRUCTIONS) {
      return t('A program can have at most {most, number} instructions.', { most: MAX_INSTRUCTIONS });
    }
    if (instructions.length > 0 || definition)
      this.change(this.instructions.length, instructions, definition ?? this.definition);
    return null;
  }

  replaceWith({ instructions, definition }: Program): void {
    this.change(0, instructions, definition);
  }

  /** Takes back the last line or hint. False if there is none. */
  undo(): boolean {
    const change = this.changes.pop();
    if (change) this.set(change.kept, change.removed, change.definition);
    return change !== undefined;
  }

  private change(kept: number, added: readonly Instruction[], definition: readonly Move[] | null): void {
    this.changes.push({ kept, removed: this.instructions.slice(kept), definition: this.definition });
    this.set(kept, added, definition);
  }

  private set(kept: number, added: readonly Instruction[], definition: readonly Move[] | null): void {
    this.instructions.length = kept;
    for (const instruction of added) this.instructions.push(instruction);
    this.definition = definition;
  }
}
