import { DIRECTIONS, turn, xOf, yOf } from '../../engine/common/grid';
import { cellsWith, coloursOn, createMap, type GameMap } from '../../engine/kodable/map/map';
import { Tile } from '../../engine/kodable/map/tiles';
import type { MistakeCode } from '../../engine/kodable/mistakes/mistake';
import {
  CALL,
  type Instruction,
  MAX_LOOP_COUNT,
  type Move,
  move,
  type Program,
  unroll,
} from '../../engine/kodable/program/program';
import { run } from '../../engine/kodable/run/run';
import { whyUnsolvable } from '../../engine/kodable/solver/solvability';

/** Every program that differs from `program` in one of its rows: the top level, a loop's body or the definition. */
function inEachRow(program: Program, change: <T extends Instruction>(row: readonly T[]) => (T | Move)[][]): Program[] {
  const { instructions, definition } = program;
  return [
    ...change(instructions).map((changed) => ({ instructions: changed, definition })),
    ...change(definition ?? []).map((changed) => ({ instructions, definition: changed })),
    ...instructions.flatMap((loop, index) =>
      loop.kind === 'loop' ? change(loop.body).map((body) => spliced(program, index, 1, { ...loop, body })) : [],
    ),
  ];
}

const spliced = (
  { instructions, definition }: Program,
  index: number,
  length: number,
  ...added: Instruction[]
): Program => ({
  instructions: instructions.toSpliced(index, length, ...added),
  definition,
});

/** Every way to make each kind of slip once in a winning program, leaving out those that still win. */
export function plantSlips(map: GameMap, program: Program): [MistakeCode, Program][] {
  const { instructions } = program;
  const colours = coloursOn(map);
  const moves = (change: (old: Move) => Move[]): Program[] =>
    inEachRow(program, <T extends Instruction>(row: readonly T[]) =>
      row.flatMap((old, index) =>
        (old.kind === 'move' ? change(old) : []).map((now) => [...row.slice(0, index), now, ...row.slice(index + 1)]),
      ),
    );
  const counts = (by: number[]): Program[] =>
    instructions.flatMap((loop, index) =>
      loop.kind === 'loop'
        ? by
            .map((more) => loop.count + more)
            .filter((count) => count > 0 && count <= MAX_LOOP_COUNT)
            .map((count) => spliced(program, index, 1, { ...loop, count }))
        : [],
    );
  const topMoves = instructions.flatMap((old, index) => (old.kind === 'move' ? { old, index } : []));
  const removals = (isLast: boolean): Program[] =>
    topMoves
      .filter(({ index }) => isLast === (index === instructions.length - 1))
      .map(({ index }) => spliced(program, index, 1));
  const goes = (index: number, direction: string): boolean =>
    topMoves.some((it) => it.index === index && it.old.direction === direction);
  const tileByTile = run(map, program).segments.flatMap(({ move: first, from, to }) => {
    const tiles = Math.abs(xOf(map, to) - xOf(map, from)) + Math.abs(yOf(map, to) - yOf(map, from));
    return [first, ...Array.from({ length: tiles - 1 }, () => move(first.direction))];
  });

  const slips: Partial<Record<MistakeCode, Program[]>> = {
    'cond-needed': moves(({ direction, colour }) => (colour ? [move(direction)] : [])),
    'cond-not-needed': moves(({ direction, colour }) => (colour ? [] : colours.map((other) => move(direction, other)))),
    'wrong-colour': moves(({ direction, colour }) => (colour ? colours.map((other) => move(direction, other)) : [])),
    'count-too-high': counts([1, 2]),
    'count-too-low': counts([-1, -2]),
    'opposite-direction': moves(({ direction, colour }) => [move(turn(direction, 2), colour)]),
    'wrong-direction': moves(({ direction, colour }) =>
      [1, -1].map((quarter) => move(turn(direction, quarter), colour)),
    ),
    'wrong-order': inEachRow(program, (row) =>
      row.slice(1).map((second, index) => row.toSpliced(index, 2, second, row[index])),
    ),
    'wrong-calls': instructions.flatMap(({ kind }, index) =>
      kind === 'call'
        ? [[], [CALL, CALL], ...DIRECTIONS.map((way) => [move(way)])].map((now) => spliced(program, index, 1, ...now))
        : [],
    ),
    'missing-move': removals(false),
    'last-move-missing': removals(true),
    'extra-move': instructions.flatMap((_, index) =>
      DIRECTIONS.filter((way) => !goes(index - 1, way) && !goes(index, way)).map((way) =>
        spliced(program, index, 0, move(way)),
      ),
    ),
    'repeated-move': [
      ...topMoves.map(({ old, index }) => spliced(program, index + 1, 0, move(old.direction))),
      { instructions: tileByTile, definition: null },
    ],
    'too-many-boxes': [{ instructions: [...unroll(program)].map((it) => it.move), definition: null }],
  };
  return Object.entries(slips).flatMap(([code, programs]) =>
    programs
      .filter((slip) => slip.instructions.length > 0 && run(map, slip).outcome !== 'won')
      .map((slip): [MistakeCode, Program] => [code as MistakeCode, slip]),
  );
}

/** Maps that can still be won, each with one more star on a path tile that `program` does not roll over. */
export function plantStars(map: GameMap, program: Program): GameMap[] {
  return cellsWith(map.tiles, Tile.Path)
    .map((cell) => createMap({ ...map, tiles: map.tiles.with(cell, Tile.Bonus) }))
    .filter((starred) => run(starred, program).outcome !== 'won' && !whyUnsolvable(starred));
}
