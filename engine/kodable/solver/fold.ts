import {
  boxesOf,
  boxesOfInstruction,
  CALL,
  type Instruction,
  loop,
  MAX_LOOP_COUNT,
  type Move,
  type Program,
} from '../program/program';
import { codeOf, type MoveCode, MOVES } from './codes';
import type { Meter } from './meter';
import { bodyOf, habitsOf } from './patterns';
import type { Route } from './route';
import type { SearchRules } from './shortest';

const BODIES_TO_TRY = 8;

/** A route's own moves in fewer boxes. It needs no search, so it serves where there is no room for one. */
export function folded(route: Route, rules: SearchRules, meter: Meter): Program {
  const codes = route.steps.map(({ code }) => code);
  const foldWith = (body: readonly Move[] | null): Instruction[] =>
    fold(codes, body?.map(codeOf) ?? null, rules.loops !== false, meter);
  let best: Program = { instructions: foldWith(rules.fixed ?? null), definition: null };
  if (rules.fixed || rules.function === false) return best;
  for (const { body } of habitsOf(route.toProgram()).slice(0, BODIES_TO_TRY)) {
    const program = { instructions: foldWith(bodyOf(body)), definition: bodyOf(body) };
    if (boxesOf(program) < boxesOf(best)) best = program;
  }
  return best;
}

function fold(codes: MoveCode[], body: MoveCode[] | null, allowsLoops: boolean, meter: Meter): Instruction[] {
  /** For the moves from each index on: the fewest boxes, and how many moves their first instruction makes. */
  const [boxes, spans] = [meter.ints(codes.length + 1), meter.ints(codes.length)];
  const instructionAt = (at: number, span: number): Instruction =>
    span === 1 ? MOVES[codes[at]] : span === 3 ? CALL : loop(span / 2, MOVES[codes[at]], MOVES[codes[at + 1]]);
  const consider = (at: number, span: number): void => {
    const total = boxesOfInstruction(instructionAt(at, span)) + boxes[at + span];
    if (span === 1 || total < boxes[at]) [boxes[at], spans[at]] = [total, span];
  };
  for (let at = codes.length - 1; at >= 0; at--) {
    meter.work(8);
    consider(at, 1);
    if (body?.every((code, slot) => codes[at + slot] === code)) consider(at, 3);
    for (let span = 4; allowsLoops && span <= MAX_LOOP_COUNT * 2; span += 2) {
      if (codes[at + span - 2] !== codes[at] || codes[at + span - 1] !== codes[at + 1]) break;
      consider(at, span);
    }
  }
  const instructions: Instruction[] = [];
  for (let at = 0; at < codes.length; at += spans[at]) instructions.push(instructionAt(at, spans[at]));
  return instructions;
}
