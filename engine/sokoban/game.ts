import { type Cell, type Direction, DIRECTIONS, neighbour, turn } from '../common/grid';
import { areaAround, isWall, isWon, type Level, type Position } from './level';

/** A game in play. Its moves are its whole history, so undo needs nothing more. */
export interface Game extends Position {
  readonly facing: Direction;
  /** LURD, one letter a move: its length is the move count. */
  readonly moves: string;
  readonly pushes: number;
  /** The moves that redo would make, next first. */
  readonly undone: string;
}

const LETTERS = 'urdl';

export function letterOf(direction: Direction, isPush = false): string {
  const letter = LETTERS[DIRECTIONS.indexOf(direction)];
  return isPush ? letter.toUpperCase() : letter;
}

export const directionOf = (letter: string): Direction => DIRECTIONS[LETTERS.indexOf(letter.toLowerCase())];

export const isPush = (letter: string): boolean => letter < 'a';

export function startGame(level: Level, { player, boxes }: Position = level.start): Game {
  return { player, boxes, facing: 'Down', moves: '', pushes: 0, undone: '' };
}

export type Attempt = 'walk' | 'push' | 'wall' | 'box-at-wall' | 'box-at-box';

/** The rule of movement. */
export function attempt(level: Level, player: Cell, hasBox: (cell: Cell) => boolean, direction: Direction): Attempt {
  const next = neighbour(level, player, direction);
  if (isWall(level, next)) return 'wall';
  if (!hasBox(next)) return 'walk';
  const beyond = neighbour(level, next, direction);
  if (isWall(level, beyond)) return 'box-at-wall';
  return hasBox(beyond) ? 'box-at-box' : 'push';
}

const moved = (boxes: readonly Cell[], from: Cell, to: Cell): Cell[] => boxes.with(boxes.indexOf(from), to);

/** A step that fails only turns the player, and a won game takes no more. */
export function step(level: Level, game: Game, facing: Direction): Game {
  if (isWon(level, game)) return game;
  const result = attempt(level, game.player, (cell) => game.boxes.includes(cell), facing);
  if (result !== 'walk' && result !== 'push') return { ...game, facing };
  const player = neighbour(level, game.player, facing);
  const letter = letterOf(facing, result === 'push');
  return {
    player,
    boxes: result === 'push' ? moved(game.boxes, player, neighbour(level, player, facing)) : game.boxes,
    facing,
    moves: game.moves + letter,
    pushes: game.pushes + Number(result === 'push'),
    undone: game.undone.startsWith(letter) ? game.undone.slice(1) : '',
  };
}

export function undo(level: Level, game: Game): Game {
  const letter = game.moves.at(-1);
  if (letter === undefined) return game;
  const direction = directionOf(letter);
  const moves = game.moves.slice(0, -1);
  return {
    player: neighbour(level, game.player, turn(direction, 2)),
    boxes: isPush(letter) ? moved(game.boxes, neighbour(level, game.player, direction), game.player) : game.boxes,
    facing: directionOf(moves.at(-1) ?? 'd'),
    moves,
    pushes: game.pushes - Number(isPush(letter)),
    undone: letter + game.undone,
  };
}

/** Takes back the last push, and any walk after it. */
export function undoPush(level: Level, game: Game): Game {
  let earlier = game;
  while (earlier.pushes === game.pushes && earlier.pushes > 0) earlier = undo(level, earlier);
  return earlier;
}

export const redo = (level: Level, game: Game): Game =>
  game.undone === '' ? game : step(level, game, directionOf(game.undone[0]));

/** Back to the start, with every move left to redo. */
export const restart = (level: Level, game: Game): Game => ({ ...startGame(level), undone: game.moves + game.undone });

/** A shortest walk that pushes nothing, as LURD, or null if there is none. */
export function walkTo(level: Level, { player, boxes }: Position, target: Cell): string | null {
  if (isWall(level, target) || boxes.includes(target)) return null;
  // Cells come nearest first, so the earliest neighbour is always a step closer.
  const rank = new Map(areaAround(level, target, boxes).map((cell, index) => [cell, index]));
  if (!rank.has(player)) return null;
  let walk = '';
  for (let cell = player; cell !== target;) {
    const ranks = DIRECTIONS.map((direction) => rank.get(neighbour(level, cell, direction)) ?? Infinity);
    const direction = DIRECTIONS[ranks.indexOf(Math.min(...ranks))];
    walk += letterOf(direction);
    cell = neighbour(level, cell, direction);
  }
  return walk;
}

export const stepAll = (level: Level, game: Game, moves: string): Game =>
  [...moves].reduce((before, letter) => step(level, before, directionOf(letter)), game);

/** What pointing at a tile asks for: a step if it is next to the player, which may push, or else a walk. */
export function movesTowards(level: Level, position: Position, target: Cell): string | null {
  const direction = DIRECTIONS.find((way) => neighbour(level, position.player, way) === target);
  return direction ? letterOf(direction) : walkTo(level, position, target);
}
