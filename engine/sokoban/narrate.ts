import { type Cell, describePlace, DIRECTIONS, neighbour } from '../common/grid';
import { counted, listed } from '../common/words';
import { type Game, isPush } from './game';
import { GROUND, isStorage, isWall, type Level, type Position } from './level';

const MOST_PLACES = 12;

function tileName(level: Level, { boxes }: Position, cell: Cell): string {
  if (isWall(level, cell)) return 'wall';
  if (boxes.includes(cell)) return isStorage(level, cell) ? 'box on storage' : 'box';
  return isStorage(level, cell) ? 'storage' : 'floor';
}

/** For someone who cannot see the board: what just happened, and what is next to the player. */
export function narrate(level: Level, before: Game, game: Game): string {
  const made = game.moves.length - before.moves.length;
  const around = DIRECTIONS.map((way) => `${way}: ${tileName(level, game, neighbour(level, game.player, way))}.`);
  const place = `You are at ${describePlace(level, game.player)}. ${around.join(' ')}`;
  if (before === game) return place;
  if (made < 0) return `Took back ${counted(-made, 'move')}. ${place}`;
  if (made === 0) return `You can't go ${game.facing}. ${place}`;
  return `${isPush(game.moves.slice(-1)) ? 'Pushed' : 'Walked'} ${game.facing}. ${place}`;
}

/** The board's size, and where the work that is left lies. */
export function describeBoard(level: Level, { boxes }: Position): string {
  const taken = new Set(boxes);
  const free: Cell[] = [];
  for (let cell = -1; (cell = level.ground.indexOf(GROUND.storage, cell + 1)) >= 0;) {
    if (!taken.has(cell)) free.push(cell);
  }
  const places = (cells: readonly Cell[]): string => {
    const named = cells.slice(0, MOST_PLACES).map((cell) => describePlace(level, cell));
    return listed(cells.length > MOST_PLACES ? [...named, `${cells.length - MOST_PLACES} more`] : named, 'and');
  };
  const size = `A board of ${counted(level.height, 'row')} and ${counted(level.width, 'column')}.`;
  const loose = boxes.filter((box) => !isStorage(level, box));
  if (loose.length === 0) return `${size} Every box is on storage.`;
  return `${size} Boxes to move: ${places(loose)}. Free storage: ${places(free)}.`;
}
