import type { DebugProtocol } from '@vscode/debugprotocol';
import { placeOf } from '../../../engine/common/grid';
import type { Span } from '../../../engine/common/text';
import { t } from '../../../engine/common/translation';
import type { GameMap, ParsedProgram, Stop, Trace } from '../../../engine/kodable';
import { missedBonuses, placeText, tileText } from '../../../engine/kodable';

export interface Run {
  readonly program: ParsedProgram;
  readonly map: GameMap;
  readonly trace: Trace;
}

const MOST_STARS_LISTED = 5;

/** The call stack at a stop, innermost first. */
export function framesAt({ program }: Run, { span, inside }: Stop): { name: string; span: Span }[] {
  if (!inside) return [{ name: t('Program'), span }];
  const outer = program.instructions[inside.instruction];
  const name =
    outer.kind === 'loop'
      ? t('Loop, {nth, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} round of {count}', {
          nth: inside.round,
          count: outer.count,
        })
      : 'Function';
  return [
    { name, span },
    { name: t('Program'), span: outer.span },
  ];
}

export function variablesAt({ map, trace }: Run, { moves, inside }: Stop): DebugProtocol.Variable[] {
  const done = trace.segments.slice(0, moves);
  const cell = done.at(-1)?.to ?? map.start;
  const left = missedBonuses(map, { ...trace, segments: done });
  const places = left.slice(0, MOST_STARS_LISTED).map((star) => placeText(map, star));
  const values = {
    ...placeOf(map, cell),
    tile: tileText(map.tiles[cell]),
    direction: done.at(-1)?.move.direction ?? t('none yet'),
    stars: t('{some} of {all}', { some: map.bonuses.length - left.length, all: map.bonuses.length }),
    'stars left': places.join('; ') + (left.length > places.length ? '; …' : '') || t('none'),
    moves,
    ...(inside?.within === 'loop' && { round: inside.round }),
  };
  return Object.entries(values).map(([name, value]) => ({ name, value: String(value), variablesReference: 0 }));
}
