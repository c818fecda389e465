import { type Cell, describePlace, DIRECTIONS, neighbour } from '../common/grid';
import { onceEach } from '../common/once-each';
import type { Problem } from '../common/problem';
import { counted } from '../common/words';
import { type MapLayout, spanOfTile } from './map/layout';
import type { GameMap } from './map/map';
import { Tile, TILE_NAMES } from './map/tiles';
import { missingTurn } from './missing-turn';
import { boxesOf } from './program/program';
import type { ParsedProgram } from './program/syntax';
import { boxesText } from './run/explain';
import type { Outcome, Trace } from './run/run';
import type { Answer, BestEffort, UnsolvableReason } from './solver/solution';

/** What is known of a map's par: the number, or only that it is no higher. */
export type Par = Pick<Answer, 'boxes' | 'optimal'>;

export const OUTCOME_LABELS: Readonly<Record<Outcome, string>> = {
  won: 'Won',
  'too-many-boxes': 'Too many boxes',
  blocked: 'Blocked',
  'colour-not-met': 'Colour not met',
  'bonuses-missed': 'Stars missed',
  short: 'Not there yet',
};

export const parText = ({ boxes, optimal }: Par): string => (optimal ? `par ${boxes}` : `par ≤ ${boxes}`);

/** `Won · 3/3 stars · 12 boxes · par 10`. */
export function verdictOf(map: GameMap, trace: Trace, par: Par | null = null): string {
  const parts = [
    OUTCOME_LABELS[trace.outcome],
    map.bonuses.length > 0 && `${trace.bonuses}/${counted(map.bonuses.length, 'star')}`,
    boxesText(trace.boxes),
    map.boxLimit !== null && `limit ${map.boxLimit}`,
    par && parText(par),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function describeAnswer({ boxes, optimal }: Par): string {
  return optimal
    ? `${boxesText(boxes)}. No program is shorter.`
    : `${boxesText(boxes)}. The search stopped early, so a shorter program may exist.`;
}

export function describeBestEffort(map: GameMap, { bonuses, boxes, optimal }: BestEffort): string {
  const stars = `${bonuses} of ${counted(map.bonuses.length, 'star')}`;
  const result = `reaches the flag with ${stars}, in ${boxesText(boxes)}`;
  return optimal ? `The best that can be done ${result}.` : `The best found before the search stopped ${result}.`;
}

export function explainUnsolvable(map: GameMap, reason: UnsolvableReason): string {
  switch (reason.kind) {
    case 'target-cut-off':
      return explainOutOfReach(map, map.target);
    case 'bonus-cut-off':
      return explainOutOfReach(map, reason.bonus);
    case 'no-single-route':
      return "This map can't be won: no one route collects all the stars and then reaches the flag.";
  }
}

const SIDES = { Up: 'above it', Right: 'to its right', Down: 'below it', Left: 'to its left' };

/** An editor asks again at each keystroke, and the answer takes a walk over the whole map. */
const turnsOn = onceEach<GameMap, Map<Cell, Cell | null>>(() => new Map());

function explainOutOfReach(map: GameMap, goal: Cell): string {
  const thingAt = (cell: Cell): string => `the ${TILE_NAMES[map.tiles[cell]]} at ${describePlace(map, cell)}`;
  const turns = turnsOn(map);
  if (!turns.has(goal)) turns.set(goal, missingTurn(map, goal));
  const turn = turns.get(goal) ?? null;
  if (turn === null) return `This map can't be won: ${thingAt(goal)} is cut off.`;
  const side = DIRECTIONS.find((direction) => neighbour(map, goal, direction) === turn);
  const advice =
    map.tiles[turn] === Tile.Path
      ? `Add a coloured tile ${side ? SIDES[side] : `at ${describePlace(map, turn)}`}.`
      : `Move ${thingAt(turn)}, and put a coloured tile there.`;
  return `This map can't be won: the ball can't stop to turn towards ${thingAt(goal)}. ${advice}`;
}

/** On the tile that is out of reach, or else on the start. */
export function unsolvableProblem(map: GameMap, layout: MapLayout, reason: UnsolvableReason): Problem {
  const cell =
    reason.kind === 'bonus-cut-off' ? reason.bonus : reason.kind === 'target-cut-off' ? map.target : map.start;
  const message = explainUnsolvable(map, reason);
  return { code: reason.kind, severity: 'warning', message, span: spanOfTile(layout, cell) };
}

/** A warning on the `// boxes:` line, if the limit is proved to be below par. */
export function limitProblems({ boxLimit }: GameMap, layout: MapLayout, par: Par): Problem[] {
  if (boxLimit === null || !layout.boxLimitSpan || !par.optimal || boxLimit >= par.boxes) return [];
  const span = layout.boxLimitSpan;
  const message = `Nobody can win within ${boxesText(boxLimit)}: the shortest program needs ${par.boxes}. Raise the limit.`;
  const fixes = [{ title: `Raise the limit to ${par.boxes}`, edits: [{ span, newText: `// boxes: ${par.boxes}` }] }];
  return [{ code: 'limit-below-par', severity: 'warning', message, span, fixes }];
}

/** For a win with more boxes than par. It is still a win. */
export function aboveParProblem(program: ParsedProgram, par: Par): Problem {
  const message = `You won with ${boxesText(boxesOf(program))}! It can be done in ${par.boxes}. Can you find how?`;
  const { span } = program.instructions[program.instructions.length - 1];
  return { code: 'above-par', severity: 'information', message, span };
}
