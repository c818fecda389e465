import type { Random } from '../../common/random';
import type { TileGrid } from '../map/map';
import { COLOUR_TILES, Tile } from '../map/tiles';
import type { Decoy } from './decoys';
import { cellOfNode, cellsAlong } from './lattice';
import type { Trail } from './trail';

/** Turns a route and its wrong turns into tiles. Null if the colours left too little room for the stars. */
export function paint(trail: Trail, decoys: readonly Decoy[], stars: number, random: Random): TileGrid | null {
  const { lattice } = trail;
  const { width, height } = lattice.map;
  const tiles = new Uint8Array(width * height).fill(Tile.Grass);
  for (const { nodes } of [trail, ...decoys]) for (const cell of cellsAlong(lattice, nodes)) tiles[cell] = Tile.Path;
  for (const { from, move } of trail.legs)
    if (move.colour) tiles[cellOfNode(lattice, from)] = COLOUR_TILES[move.colour];
  for (const { nodes, colour } of decoys) if (colour) tiles[cellOfNode(lattice, nodes[0])] = COLOUR_TILES[colour];
  tiles[cellOfNode(lattice, trail.nodes[0])] = Tile.Start;
  tiles[cellOfNode(lattice, trail.end)] = Tile.Target;

  const places = [...new Set(cellsAlong(lattice, trail.nodes))].filter((cell) => tiles[cell] === Tile.Path);
  if (places.length < stars) return null;
  // Each star lies near the middle of its own stretch of the route, so that together they mark the way.
  for (let star = 0; star < stars; star++) {
    const [first, next] = [star, star + 1].map((share) => Math.floor((share * places.length) / stars));
    tiles[places[first + Math.floor((next - first) * (0.3 + 0.4 * random.fraction()))]] = Tile.Bonus;
  }
  return { width, height, tiles };
}
