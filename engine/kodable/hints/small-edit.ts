import { type Budget, NO_TIME_LIMIT } from '../../common/budget';
import { DIRECTIONS } from '../../common/grid';
import { onceEach } from '../../common/once-each';
import { coloursOn, type GameMap } from '../map/map';
import {
  boxesOf,
  CALL,
  type Instruction,
  MAX_INSTRUCTIONS,
  MAX_LOOP_COUNT,
  type Move,
  move,
  type Origin,
  type Program,
  sameMove,
} from '../program/program';
import { run } from '../run/run';
import { type Meter, within } from '../solver/meter';
import { isLost, isOver, type Moment, Stepper } from './stepper';

/** `call` is a call in place of a move, or a move in place of a call. */
export type SmallEditKind =
  'call' | 'direction' | 'colour' | 'count' | 'to-cond' | 'to-plain' | 'add' | 'remove' | 'swap';

/** One small edit that makes a program win. Plain data. */
export interface SmallEdit {
  readonly kind: SmallEditKind;
  /** Where `before` starts, or where an added move goes. In the definition, `instruction` is the first call. */
  readonly place: Origin;
  /** What is written there: nothing for `add`, both neighbours for `swap`, and the whole loop for `count`. */
  readonly before: readonly Instruction[];
  readonly after: readonly Instruction[];
  /** The program with the edit made. */
  readonly program: Program;
}

/** Hears of each edit to try, in a row of instructions or moves: `length` of them from `index` become `after`. */
type Try<T> = (kind: SmallEditKind, index: number, length: number, after: readonly T[]) => void;

/** About half a second's work, so that a huge program leaves time for other help. */
const MOST_POLLS = 4000;

/** A `Cond` with any other colour does nothing that a plain move would not. */
export const usefulMoves = onceEach((map: GameMap): Move[] =>
  [null, ...coloursOn(map)].flatMap((colour) => DIRECTIONS.map((direction) => move(direction, colour))),
);

/**
 * The small edit that wins with the fewest boxes, whatever the box limit. Ties go to the plainest result, and then
 * to the latest place. Null if the program has won, if there is no such edit, or if the budget runs out first.
 * The program must be valid. Many programs on one `map` object share most of the work.
 */
export function findSmallEdit(map: GameMap, program: Program, budget: Budget = NO_TIME_LIMIT): SmallEdit | null {
  let best = null as SmallEdit | null;
  const fuss = onceEach((edit: SmallEdit) => fussOf(map, edit.program));
  let polls = 0;
  within({ ...budget, isOutOfTime: () => ++polls > MOST_POLLS || budget.isOutOfTime() }, (meter) => {
    const search = new EditSearch(map, program, meter, (edit) => {
      if (!best || fuss(edit) < fuss(best)) best = edit;
      // Breaking a tie takes a whole run.
      polls += program.instructions.length / 2;
      meter.work(program.instructions.length * 100);
    });
    if (search.winsAsItIs() && boxesOf(program) <= (map.boxLimit ?? Infinity)) return;
    // Of edits that leave as many boxes, those of moves come before those of calls.
    for (const stage of [
      () => search.removals('move'),
      () => search.removals('call'),
      () => search.changes(),
      () => search.exchanges(),
      () => search.additions(usefulMoves(map)),
      () => search.additions(program.definition ? [CALL] : []),
    ])
      if (!best) stage();
  });
  return best;
}

/** Among winning programs of one shape, lower is better: a clean one first, then the one with the fewest `Cond`s. */
export function fussOf(map: GameMap, program: Program): number {
  const { instructions, definition } = program;
  let [moves, conds] = [0, 0];
  for (const instruction of instructions) {
    const body =
      instruction.kind === 'move' ? [instruction] : instruction.kind === 'loop' ? instruction.body : definition;
    moves += (body?.length ?? 0) * (instruction.kind === 'loop' ? instruction.count : 1);
    conds += body?.filter(({ colour }) => colour).length ?? 0;
  }
  const isClean = run(map, program).segments.length === moves;
  return (isClean ? 0 : 1) + conds / (conds + 1);
}

class EditSearch {
  private readonly stepper: Stepper;
  private readonly moves: readonly Move[];
  /** Without its last call, the definition would have to go too. */
  private readonly hasSpareCall: boolean;
  /** The moment before each instruction, and after the last. It stops where the run is lost: no later edit can help. */
  private readonly moments: Moment[] = [];
  /** Whether the rest of the program wins from a moment. Edits that join up again share the answer. */
  private readonly rests = new Map<number, { wins: boolean }>();

  constructor(
    map: GameMap,
    private readonly program: Program,
    private readonly meter: Meter,
    private readonly onWin: (edit: SmallEdit) => void,
  ) {
    this.stepper = new Stepper(map, meter);
    this.moves = usefulMoves(map);
    this.hasSpareCall = program.instructions.filter(({ kind }) => kind === 'call').length > 1;
    for (let moment = this.stepper.start; !isLost(moment);) {
      const instruction = program.instructions.at(this.moments.push(moment) - 1);
      if (!instruction) break;
      moment = this.stepper.after(moment, instruction, program.definition);
    }
  }

  winsAsItIs(): boolean {
    return this.winsWith(0, 0, []);
  }

  removals(kind: Instruction['kind']): void {
    if (kind === 'call' && !this.hasSpareCall) return;
    for (let index = this.moments.length - 1; index >= 0; index--) {
      if (this.program.instructions.at(index)?.kind === kind) this.atTop('remove', index, 1, []);
    }
  }

  changes(): void {
    const { instructions, definition } = this.program;
    const last = Math.min(this.moments.length, instructions.length) - 1;
    for (let index = last; index >= 0; index--) {
      const instruction = instructions[index];
      if (instruction.kind === 'move') this.changeMove(instruction, index, this.atTop);
      if (instruction.kind !== 'loop') continue;
      for (let count = 0; count <= MAX_LOOP_COUNT; count++) {
        if (count !== instruction.count) this.atTop('count', index, 1, [{ ...instruction, count }]);
      }
      this.changeBody(instruction.body, (kind, slot, length, after) => {
        const changed = [{ ...instruction, body: instruction.body.toSpliced(slot, length, ...after) }];
        if (!this.winsWith(index, 1, changed)) return;
        const before = instruction.body.slice(slot, slot + length);
        const place = { instruction: index, within: 'loop', slot, round: 1 } as const;
        this.onWin({ kind, place, before, after, program: this.spliced(index, 1, changed) });
      });
    }
    const firstCall = instructions.findIndex(({ kind }) => kind === 'call');
    if (definition && firstCall >= 0 && firstCall <= last) this.changeDefinition(definition, firstCall);
    for (let index = Math.min(last, instructions.length - 2); index >= 0; index--) {
      this.atTop('swap', index, 2, [instructions[index + 1], instructions[index]]);
    }
  }

  exchanges(): void {
    const { instructions, definition } = this.program;
    if (!definition) return;
    for (let index = Math.min(this.moments.length, instructions.length) - 1; index >= 0; index--) {
      const { kind } = instructions[index];
      const others = kind === 'move' ? [CALL] : kind === 'call' && this.hasSpareCall ? this.moves : [];
      for (const other of others) this.atTop('call', index, 1, [other]);
    }
  }

  additions(choices: readonly Instruction[]): void {
    if (this.program.instructions.length >= MAX_INSTRUCTIONS) return;
    for (let index = this.moments.length - 1; index >= 0; index--) {
      for (const added of choices) this.atTop('add', index, 0, [added]);
    }
  }

  private changeDefinition(definition: readonly Move[], firstCall: number): void {
    const { instructions } = this.program;
    this.changeBody(definition, (kind, slot, length, after) => {
      const changed = definition.toSpliced(slot, length, ...after);
      let moment = this.moments[firstCall];
      for (let index = firstCall; index < instructions.length && !isOver(moment); index++) {
        moment = this.stepper.after(moment, instructions[index], changed);
      }
      if (!this.stepper.winsAtEnd(moment)) return;
      const before = definition.slice(slot, slot + length);
      const place = { instruction: firstCall, within: 'function', slot, round: 1 } as const;
      this.onWin({ kind, place, before, after, program: { instructions, definition: changed } });
    });
  }

  private changeBody(body: readonly Move[], attempt: Try<Move>): void {
    for (let slot = body.length - 1; slot >= 0; slot--) this.changeMove(body[slot], slot, attempt);
    for (let slot = body.length - 2; slot >= 0; slot--) attempt('swap', slot, 2, [body[slot + 1], body[slot]]);
  }

  private changeMove(old: Move, index: number, attempt: Try<Move>): void {
    for (const direction of DIRECTIONS) {
      if (direction !== old.direction) attempt('direction', index, 1, [move(direction, old.colour)]);
    }
    for (const other of this.moves) {
      if (other.direction !== old.direction || sameMove(other, old)) continue;
      attempt(!old.colour ? 'to-cond' : other.colour ? 'colour' : 'to-plain', index, 1, [other]);
    }
  }

  private readonly atTop: Try<Instruction> = (kind, index, length, after) => {
    if (!this.winsWith(index, length, after)) return;
    const before = this.program.instructions.slice(index, index + length);
    const place = { instruction: index, within: 'top', slot: 0, round: 1 } as const;
    this.onWin({ kind, place, before, after, program: this.spliced(index, length, after) });
  };

  private spliced(index: number, length: number, after: readonly Instruction[]): Program {
    const { instructions, definition } = this.program;
    return { instructions: instructions.toSpliced(index, length, ...after), definition };
  }

  private winsWith(index: number, length: number, after: readonly Instruction[]): boolean {
    const { instructions, definition } = this.program;
    let moment = this.moments[index];
    for (const instruction of after) moment = this.stepper.after(moment, instruction, definition);
    const rest = { wins: false };
    for (let next = index + length; next < instructions.length && !isOver(moment); next++) {
      const key = moment.id * instructions.length + next;
      const known = this.rests.get(key);
      if (known) return (rest.wins = known.wins);
      this.meter.take(64);
      this.rests.set(key, rest);
      moment = this.stepper.after(moment, instructions[next], definition);
    }
    return (rest.wins = this.stepper.winsAtEnd(moment));
  }
}
