import { type Cell, DIRECTIONS, neighbour } from '../common/grid';
import { onceEach } from '../common/once-each';
import type { Problem } from '../common/problem';
import { t } from '../common/translation';
import { type MapLayout, spanOfTile } from './map/layout';
import type { GameMap } from './map/map';
import { placeText } from './map/names';
import { Tile } from './map/tiles';
import { missingTurn } from './missing-turn';
import { boxesOf } from './program/program';
import type { ParsedProgram } from './program/syntax';
import { boxesText } from './run/explain';
import type { Outcome, Trace } from './run/run';
import type { BestEffort, BoundedAnswer, UnsolvableReason } from './solver/solution';

/** What is known of a map's par: the number, or that it lies from `atLeast` to `boxes`. */
export type Par = Omit<BoundedAnswer, 'program'>;

export const outcomeText = (outcome: Outcome): string =>
  ({
    won: t('Won'),
    'too-many-boxes': t('Too many boxes'),
    blocked: t('Blocked'),
    'colour-not-met': t('Colour not met'),
    'bonuses-missed': t('Stars missed'),
    short: t('Not there yet'),
  })[outcome];

/** Over a count of lessons. Its English is the outcome's, as released, but other languages need another word. */
export const winsHeading = (): string => t('{heading, select, other {Won}}', { heading: 'wins' });

/** `47`, or `41–47` where it is not proved. */
export const parRange = ({ atLeast, boxes, optimal }: Par): string => (optimal ? `${boxes}` : `${atLeast}–${boxes}`);

export const parText = (par: Par): string => t('par {boxes}', { boxes: parRange(par) });

/** `Won · 3/3 stars · 12 boxes · par 10`. */
export function verdictOf(map: GameMap, trace: Trace, par: Par | null = null): string {
  const parts = [
    outcomeText(trace.outcome),
    map.bonuses.length > 0 &&
      t('{got}/{stars, plural, one {# star} other {# stars}}', { got: trace.bonuses, stars: map.bonuses.length }),
    boxesText(trace.boxes),
    map.boxLimit !== null && t('limit {limit}', { limit: map.boxLimit }),
    par && parText(par),
  ];
  return parts.filter(Boolean).join(' · ');
}

export const describeProof = ({ atLeast, optimal }: Par): string =>
  optimal
    ? t('No program is shorter.')
    : t('The search stopped early, so a shorter program may exist. Par is at least {atLeast}.', { atLeast });

export const describeAnswer = (par: Par): string => `${boxesText(par.boxes)}. ${describeProof(par)}`;

export function describeBestEffort(map: GameMap, { bonuses, boxes, optimal }: BestEffort): string {
  const values = { got: bonuses, stars: map.bonuses.length, boxes };
  return optimal
    ? t(
        'The best that can be done reaches the flag with {got} of {stars, plural, one {# star} other {# stars}}, in {boxes, plural, one {# box} other {# boxes}}.',
        values,
      )
    : t(
        'The best found before the search stopped reaches the flag with {got} of {stars, plural, one {# star} other {# stars}}, in {boxes, plural, one {# box} other {# boxes}}.',
        values,
      );
}

export function explainUnsolvable(map: GameMap, reason: UnsolvableReason): string {
  switch (reason.kind) {
    case 'target-cut-off':
      return explainOutOfReach(map, map.target);
    case 'bonus-cut-off':
      return explainOutOfReach(map, reason.bonus);
    case 'no-single-route':
      return t("This map can't be won: no one route collects all the stars and then reaches the flag.");
  }
}

/** An editor asks again at each keystroke, and the answer takes a walk over the whole map. */
const turnsOn = onceEach<GameMap, Map<Cell, Cell | null>>(() => new Map());

function explainOutOfReach(map: GameMap, goal: Cell): string {
  const thingAt = (cell: Cell): string => {
    const place = placeText(map, cell);
    if (cell === map.start) return t('the start at {place}', { place });
    return cell === map.target ? t('the flag at {place}', { place }) : t('the star at {place}', { place });
  };
  const thing = thingAt(goal);
  const turns = turnsOn(map);
  if (!turns.has(goal)) turns.set(goal, missingTurn(map, goal));
  const turn = turns.get(goal) ?? null;
  if (turn === null) return t("This map can't be won: {thing} is cut off.", { thing });
  const side = DIRECTIONS.find((direction) => neighbour(map, goal, direction) === turn);
  const addition = {
    Up: t('Add a coloured tile above it.'),
    Right: t('Add a coloured tile to its right.'),
    Down: t('Add a coloured tile below it.'),
    Left: t('Add a coloured tile to its left.'),
    far: t('Add a coloured tile at {place}.', { place: placeText(map, turn) }),
  }[side ?? 'far'];
  const advice =
    map.tiles[turn] === Tile.Path
      ? addition
      : t('Move {thing}, and put a coloured tile there.', { thing: thingAt(turn) });
  return t("This map can't be won: the ball can't stop to turn towards {thing}. {advice}", { thing, advice });
}

/** On the tile that is out of reach, or else on the start. */
export function unsolvableProblem(map: GameMap, layout: MapLayout, reason: UnsolvableReason): Problem {
  const cell =
    reason.kind === 'bonus-cut-off' ? reason.bonus : reason.kind === 'target-cut-off' ? map.target : map.start;
  const message = explainUnsolvable(map, reason);
  return { code: reason.kind, severity: 'warning', message, span: spanOfTile(layout, cell) };
}

/** Whether a solvable map can be won within its box limit, as far as a search has shown. `par` is null if it found no win. */
export function limitVerdict({ boxLimit }: GameMap, par: Par | null): 'winnable' | 'over-limit' | 'undecided' {
  if (boxLimit === null || (par && par.boxes <= boxLimit)) return 'winnable';
  return par && par.atLeast > boxLimit ? 'over-limit' : 'undecided';
}

/** A warning on the `// boxes:` line, if the limit is proved to be below par. */
export function limitProblems(map: GameMap, layout: MapLayout, par: Par): Problem[] {
  if (!layout.boxLimitSpan || limitVerdict(map, par) !== 'over-limit') return [];
  const [span, boxes, needed] = [layout.boxLimitSpan, map.boxLimit ?? 0, par.boxes];
  const message = par.optimal
    ? t(
        'Nobody can win within {boxes, plural, one {# box} other {# boxes}}: the shortest program needs {needed}. Raise the limit.',
        { boxes, needed },
      )
    : t(
        'Nobody can win within {boxes, plural, one {# box} other {# boxes}}: a program needs at least {atLeast}. Raise the limit.',
        { boxes, atLeast: par.atLeast },
      );
  const fixes = [
    { title: t('Raise the limit to {needed}', { needed }), edits: [{ span, newText: `// boxes: ${par.boxes}` }] },
  ];
  return [{ code: 'limit-below-par', severity: 'warning', message, span, fixes }];
}

/** For a win with more boxes than par. It is still a win. */
export function aboveParProblem(program: ParsedProgram, par: Pick<Par, 'boxes'>): Problem {
  const message = t(
    'You won with {boxes, plural, one {# box} other {# boxes}}! It can be done in {par}. Can you find how?',
    { boxes: boxesOf(program), par: par.boxes },
  );
  const { span } = program.instructions[program.instructions.length - 1];
  return { code: 'above-par', severity: 'information', message, span };
}
