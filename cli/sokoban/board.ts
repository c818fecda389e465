import type { Cell, Direction } from '../../engine/common/grid';
import { boardRows, type Game, GROUND, isStorage, type Level } from '../../engine/sokoban';
import { paint, Screen, type Style, usesColour } from '../common/terminal';

const FLOOR = 236;
const FACES: Readonly<Record<Direction, string>> = { Up: '/\\', Right: '@>', Down: '\\/', Left: '<@' };

/** Two characters a tile on a colour terminal that is wide enough, else the usual notation. */
export function boardLines(level: Level, game: Game, stuck: readonly Cell[] = []): string[] {
  if (!usesColour() || !Screen.fits(level.width * 2, 0)) return boardRows(level, game);
  const boxes = new Set(game.boxes);
  const tileOf = (cell: Cell): [string, Style] => {
    const isStored = isStorage(level, cell);
    if (cell === game.player) return [FACES[game.facing], { colour: 16, background: isStored ? 121 : 81, bold: true }];
    if (stuck.includes(cell)) return ['><', { colour: 231, background: 160, bold: true }];
    if (boxes.has(cell)) return [isStored ? '**' : '[]', { colour: 16, background: isStored ? 77 : 179, bold: true }];
    if (isStored) return ['()', { colour: 77, background: FLOOR }];
    if (level.ground[cell] === GROUND.wall) return ['  ', { background: 244 }];
    return ['  ', level.ground[cell] === GROUND.floor ? { background: FLOOR } : {}];
  };
  return Array.from({ length: level.height }, (_, y) =>
    Array.from({ length: level.width }, (_, x) => paint(...tileOf(y * level.width + x))).join(''),
  );
}
