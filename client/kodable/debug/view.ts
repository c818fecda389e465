import type { DebugProtocol } from '@vscode/debugprotocol';
import { describePlace, placeOf } from '../../../engine/common/grid';
import type { Span } from '../../../engine/common/text';
import { ordinal } from '../../../engine/common/words';
import type { GameMap, ParsedProgram, Stop, Trace } from '../../../engine/kodable';
import { missedBonuses, TILE_NAMES } from '../../../engine/kodable';

export interface Run {
  readonly program: ParsedProgram;
  readonly map: GameMap;
  readonly trace: Trace;
}

const MOST_STARS_LISTED = 5;

/** The call stack at a stop, innermost first. */
export function framesAt({ program }: Run, { span, inside }: Stop): { name: string; span: Span }[] {
  if (!inside) return [{ name: 'Program', span }];
  const outer = program.instructions[inside.instruction];
  const name = outer.kind === 'loop' ? `Loop, ${ordinal(inside.round)} round of ${outer.count}` : 'Function';
  return [
    { name, span },
    { name: 'Program', span: outer.span },
  ];
}

export function variablesAt({ map, trace }: Run, { moves, inside }: Stop): DebugProtocol.Variable[] {
  const done = trace.segments.slice(0, moves);
  const cell = done.at(-1)?.to ?? map.start;
  const left = missedBonuses(map, { ...trace, segments: done });
  const places = left.slice(0, MOST_STARS_LISTED).map((star) => describePlace(map, star));
  const values = {
    ...placeOf(map, cell),
    tile: TILE_NAMES[map.tiles[cell]],
    direction: done.at(-1)?.move.direction ?? 'none yet',
    stars: `${map.bonuses.length - left.length} of ${map.bonuses.length}`,
    'stars left': places.join('; ') + (left.length > places.length ? '; …' : '') || 'none',
    moves,
    ...(inside?.within === 'loop' && { round: inside.round }),
  };
  return Object.entries(values).map(([name, value]) => ({ name, value: String(value), variablesReference: 0 }));
}
