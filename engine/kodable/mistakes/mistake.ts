import { type Cell, turn, xOf, yOf } from '../../common/grid';
import { onceEach } from '../../common/once-each';
import { placeOfEdit } from '../hints/edit-hint';
import { findSmallEdit, type SmallEdit } from '../hints/small-edit';
import type { GameMap } from '../map/map';
import { printProgram } from '../program/print';
import { boxesOf, type Instruction, type Origin, type Program } from '../program/program';
import type { ParsedProgram } from '../program/syntax';
import { isWin, missedBonuses, type Outcome, run, type Segment, type Trace } from '../run/run';

/** Scripts depend on these. None names a side or a colour, so a slip has the same code in every variant. */
export const MISTAKE_CODES = [
  'cond-needed',
  'cond-not-needed',
  'wrong-colour',
  'count-too-high',
  'count-too-low',
  'opposite-direction',
  'wrong-direction',
  'wrong-order',
  'wrong-calls',
  'missing-move',
  'last-move-missing',
  'extra-move',
  'repeated-move',
  'star-missed',
  'too-many-boxes',
  'syntax',
  'blocked',
  'colour-not-met',
  'short',
] as const;
export type MistakeCode = (typeof MISTAKE_CODES)[number];

/** What was misunderstood, and where it shows. Plain data. */
export interface Mistake {
  readonly code: MistakeCode;
  /** Where the ball is when the wrong move comes, or the star that it missed. */
  readonly tile: Cell | null;
  /** The box at fault. A missing move goes before it. */
  readonly box: Origin | null;
}

export const SYNTAX_MISTAKE: Mistake = { code: 'syntax', tile: null, box: null };

/** A class makes the same mistakes, whatever its comments and spacing. */
const knownOn = onceEach<GameMap, Map<string, Mistake>>(() => new Map());

/** For a valid program. Null if it wins or is empty. Many programs on one `map` object share most of the work. */
export function mistakeOf(map: GameMap, program: ParsedProgram, trace = run(map, program)): Mistake | null {
  if (trace.outcome === 'won' || program.instructions.length === 0) return null;
  const [known, key] = [knownOn(map), printProgram(program)];
  const mistake = known.get(key) ?? diagnose(map, program, trace, trace.outcome);
  known.set(key, mistake);
  return mistake;
}

function diagnose(map: GameMap, program: ParsedProgram, trace: Trace, outcome: Exclude<Outcome, 'won'>): Mistake {
  const starMissed = (): Mistake => ({ code: 'star-missed', tile: missedBonuses(map, trace)[0], box: null });
  // A whole route to the flag was planned, so it is no slip, even if one edit happens to win.
  if (outcome === 'bonuses-missed') return starMissed();

  const atEnd = { tile: trace.end, box: trace.failure?.origin ?? null };
  // This comes before the edit, which may win by chance and leave the other repeats unrun.
  if (outcome === 'blocked' && winsWithoutRepeats(map, program)) return { code: 'repeated-move', ...atEnd };

  const edit = findSmallEdit(map, program);
  if (edit && boxesOf(edit.program) <= (map.boxLimit ?? Infinity)) {
    const { tile = null, box = null } = placeOfEdit(map, program, edit);
    return { code: codeOfEdit(program, edit), tile, box };
  }
  if (trace.bonuses < map.bonuses.length && endsOverFlag(map, program, trace)) return starMissed();
  return outcome === 'too-many-boxes' ? { code: outcome, tile: null, box: null } : { code: outcome, ...atEnd };
}

/** Whether the last instruction rolls over the flag, where it would have won with every star. */
function endsOverFlag(map: GameMap, { instructions }: Program, { segments }: Trace): boolean {
  const isBetween = (along: typeof xOf, { from, to }: Segment): boolean =>
    (along(map, from) - along(map, map.target)) * (along(map, to) - along(map, map.target)) <= 0;
  return segments.some(
    (it) => it.origin.instruction === instructions.length - 1 && isBetween(xOf, it) && isBetween(yOf, it),
  );
}

/** `Right Right Right Down Down`, from a pupil who takes a move for one tile. */
function winsWithoutRepeats(map: GameMap, { instructions, definition }: Program): boolean {
  const isRepeat = (now: Instruction, before?: Instruction): boolean =>
    now.kind === 'move' && before?.kind === 'move' && !now.colour && now.direction === before.direction;
  const kept = instructions.filter((instruction, index) => !isRepeat(instruction, instructions[index - 1]));
  return kept.length < instructions.length && isWin(run(map, { instructions: kept, definition }).outcome);
}

function codeOfEdit({ instructions }: Program, { kind, place, before, after }: SmallEdit): MistakeCode {
  const [was, now] = [before.at(0), after.at(0)];
  if (kind === 'call' || (kind !== 'swap' && (was ?? now)?.kind === 'call')) return 'wrong-calls';
  switch (kind) {
    case 'to-cond':
      return 'cond-needed';
    case 'to-plain':
      return 'cond-not-needed';
    case 'colour':
      return 'wrong-colour';
    case 'swap':
      return 'wrong-order';
    case 'add':
      return place.instruction === instructions.length ? 'last-move-missing' : 'missing-move';
    case 'remove':
      return 'extra-move';
    case 'count':
      return was?.kind === 'loop' && now?.kind === 'loop' && was.count > now.count ? 'count-too-high' : 'count-too-low';
    case 'direction':
      return was?.kind === 'move' && now?.kind === 'move' && was.direction === turn(now.direction, 2)
        ? 'opposite-direction'
        : 'wrong-direction';
  }
}
