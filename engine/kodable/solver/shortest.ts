import { DEFINITION_MOVES, type Move, type Program, unroll } from '../program/program';
import { instructionsAlong } from './backtrack';
import { NONE } from './board';
import { ALL_MOVES, codeOf, codesIn, highestCode, type MoveCode, MOVES, type MoveSet, PLAIN_MOVES } from './codes';
import type { StateGraph } from './graph';
import type { Meter } from './meter';
import { buildNetwork, type Network } from './network';
import { BOX, type Pattern, type Score, Scores, Search, UNREACHED, type Vocabulary } from './search';
import type { Allowed } from './solution';

/** What the instructions that are searched for may use. */
export interface SearchRules extends Allowed {
  /** A definition that the program calls already, and so has paid for. */
  readonly fixed?: readonly Move[] | null;
  /** A definition to use if no other is better. */
  readonly favourite?: readonly Move[] | null;
  /** What the program has whatever follows, so that doing without it breaks no ties. */
  readonly has?: Traits;
}

/** What makes one program less plain than another of its size, the function aside. */
export interface Traits {
  readonly isUnclean: boolean;
  readonly loop: boolean;
  readonly cond: boolean;
}

export const hasLoop = ({ instructions }: Program): boolean => instructions.some(({ kind }) => kind === 'loop');

export const hasCond = (program: Program): boolean => [...unroll(program)].some(({ move }) => move.colour !== null);

const DEFINITION: Score = DEFINITION_MOVES * BOX;

/** A loop runs ten moves in three boxes, and nothing does better. */
const fewestBoxesFor = (moves: number): number => Math.ceil((moves * 3) / 10);

const isSingle = (moves: MoveSet): boolean => (moves & (moves - 1)) === 0;

/** A body with one plain move twice in a row can only be called as the run is won, and one call never pays. */
const isAlwaysBlocked = ([first, second, third]: Pattern): boolean =>
  isSingle(second) && second <= PLAIN_MOVES && (second === first || second === third);

/** Few good bodies hold a `Cond`, so they are first bounded all at once, and then by direction. */
const GROUPINGS: readonly (readonly MoveSet[])[] = [
  [0x1, 0x2, 0x4, 0x8, 0xfff0],
  [0x1110, 0x2220, 0x4440, 0x8880],
];

function partsOf(moves: MoveSet): MoveSet[] {
  for (const grouping of GROUPINGS) {
    const parts = grouping.map((group) => group & moves).filter((part) => part !== 0);
    if (parts.length > 1) return parts;
  }
  return codesIn(moves).map((code) => 1 << code);
}

/** Reports ever better programs that go through the graph. The last is the best that there is. */
export function findShortest(
  graph: StateGraph,
  rules: SearchRules,
  meter: Meter,
  report: (best: Program) => void,
): void {
  const network = buildNetwork(graph, rules.loops !== false, meter);
  if (network.fewestMoves < Infinity) new BodySearch(network, rules, meter, report).run();
}

/** Branch and bound on the function's body. */
class BodySearch {
  private readonly search: Search;
  private readonly roughEstimates: Int32Array;
  /** One table for each depth of the tree. */
  private readonly tables: Scores[] = [];
  /** The score to beat. */
  private best: Score;
  private bestMoves: MoveCode[] = [];
  private program: Program | null = null;
  private vocabulary: Vocabulary = { moves: ALL_MOVES, loops: true };

  constructor(
    private readonly network: Network,
    private readonly rules: SearchRules,
    private readonly meter: Meter,
    private readonly report: (best: Program) => void,
  ) {
    const { size, movesToGoal } = network;
    this.best = (network.fewestMoves + 1) * BOX;
    this.search = new Search(size, meter);
    this.roughEstimates = meter.ints(size);
    for (let state = 0; state < size; state++) {
      this.roughEstimates[state] = movesToGoal[state] === 0 ? UNREACHED : fewestBoxesFor(movesToGoal[state] - 1) * BOX;
    }
  }

  run(): void {
    const { has } = this.rules;
    this.tryAll(this.rules.function !== false);
    if (this.program && hasLoop(this.program) && !has?.loop) this.tryToTie({ moves: ALL_MOVES, loops: false });
    if (this.program && hasCond(this.program) && !has?.cond) {
      this.tryToTie({ moves: PLAIN_MOVES, loops: has?.loop || hasLoop(this.program) });
    }
  }

  /** Looks for a program that is as good as the best, with fewer kinds of instruction. */
  private tryToTie(vocabulary: Vocabulary): void {
    const { best } = this;
    this.vocabulary = vocabulary;
    this.best += this.rules.has?.isUnclean ? BOX : 1;
    this.tryAll(this.program?.definition !== null);
    this.best = best;
  }

  private tryAll(mayDefine: boolean): void {
    const { rules, roughEstimates, vocabulary } = this;
    this.tryBody(rules.fixed?.map(codeOf) ?? null, roughEstimates, 0);
    if (rules.fixed || !mayDefine) return;
    const favourite = rules.favourite?.map(codeOf);
    if (favourite?.every((code) => vocabulary.moves & (1 << code))) this.tryBody(favourite, roughEstimates, 0);
    const any = this.network.usefulMoves & vocabulary.moves;
    if (fewestBoxesFor(this.network.fewestMoves) * BOX + DEFINITION < this.best)
      this.branch([any, any, any], roughEstimates, 0);
  }

  private table(depth: number): Scores {
    return (this.tables[depth] ??= new Scores(this.network.size, this.meter));
  }

  /** The estimates come from a search the other way, so the searches alternate with depth. */
  private branch(pattern: Pattern, estimates: Int32Array, depth: number): void {
    const side = depth % 2 === 0 ? this.network.forward : this.network.backward();
    const scores = this.table(depth);
    for (const child of this.split(pattern)) {
      if (isAlwaysBlocked(child)) continue;
      const isBody = child.every(isSingle);
      if (isBody && side.isForward) {
        this.tryBody(child.map(highestCode), estimates, depth);
        continue;
      }
      const query = {
        side,
        vocabulary: this.vocabulary,
        pattern: child,
        estimates,
        limit: this.best - DEFINITION,
        stopsAtEnd: false,
      };
      if (this.search.run(query, scores) !== NONE) this.branch(child, scores.of, depth + 1);
    }
  }

  /** Narrows the first open slot. What the best program so far does most often is tried first. */
  private split(pattern: Pattern): Pattern[] {
    const slot = pattern.findIndex((moves) => !isSingle(moves));
    if (slot < 0) return [pattern];
    const [first, second, third] = pattern;
    const uses = MOVES.map(() => 0);
    const moves = this.bestMoves;
    for (let index = 0; index + 2 < moves.length; index++) {
      if (pattern.every((set, offset) => set & (1 << moves[index + offset]))) uses[moves[index + slot]]++;
    }
    return partsOf(pattern[slot])
      .map((part) => ({ part, promise: Math.max(...codesIn(part).map((code) => uses[code])) }))
      .sort((a, b) => b.promise - a.promise)
      .map(({ part }): Pattern => [slot === 0 ? part : first, slot === 1 ? part : second, slot === 2 ? part : third]);
  }

  private tryBody(body: readonly MoveCode[] | null, estimates: Int32Array, depth: number): void {
    const { forward } = this.network;
    const { vocabulary } = this;
    const scores = this.table(depth);
    const price = body && !this.rules.fixed ? DEFINITION : 0;
    const pattern: Pattern | null = body && [1 << body[0], 1 << body[1], 1 << body[2]];
    const query = { side: forward, vocabulary, pattern, estimates, limit: this.best - price, stopsAtEnd: true };
    const end = this.search.run(query, scores);
    if (end === NONE) return;
    const score = scores.of[end] + price;
    this.best = this.rules.has?.isUnclean ? score & ~1 : score;
    const instructions = instructionsAlong(forward.moves, body, vocabulary.moves, {
      scores: scores.of,
      previous: this.search.previous,
      end,
    });
    const program = { instructions, definition: body?.map((code) => MOVES[code]) ?? null };
    this.bestMoves = Array.from(unroll(program), ({ move }) => codeOf(move));
    this.program = program;
    this.report(program);
  }
}
