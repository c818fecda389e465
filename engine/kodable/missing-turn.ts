import { type Cell, DIRECTIONS, neighbour } from '../common/grid';
import { type GameMap, isGrass } from './map/map';
import { colourOfTile, Tile } from './map/tiles';

/** Where the ball would have to stop, and cannot, to turn towards a tile that it never gets to. Null if grass cuts that off. */
export function missingTurn(map: GameMap, goal: Cell): Cell | null {
  const rolled = rolledOver(map);
  const isSeen = new Uint8Array(map.tiles.length);
  const queue = [goal];
  let taken: Cell | null = null;
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(map, cell, direction);
      if (isGrass(map, next) || isSeen[next]) continue;
      isSeen[next] = 1;
      if (!rolled[next]) queue.push(next);
      else if (map.tiles[next] === Tile.Path) return next;
      else taken ??= next;
    }
  }
  return taken;
}

/** For each tile, one bit for each direction in which the ball can roll on to it. */
function rolledOver(map: GameMap): Uint8Array {
  const rolled = new Uint8Array(map.tiles.length);
  const stops = [map.start];
  for (let stop = stops.pop(); stop !== undefined; stop = stops.pop()) {
    for (const [bit, direction] of DIRECTIONS.entries()) {
      let cell = neighbour(map, stop, direction);
      while (!isGrass(map, cell) && !(rolled[cell] & (1 << bit))) {
        rolled[cell] |= 1 << bit;
        const next = neighbour(map, cell, direction);
        if (isGrass(map, next) || colourOfTile(map.tiles[cell])) stops.push(cell);
        cell = next;
      }
    }
  }
  return rolled;
}
