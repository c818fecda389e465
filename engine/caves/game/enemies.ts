import { isButterfly, isEnemy, Tile } from '../cave/tiles';
import { FOLLOWER_PERIOD, FROG_PERIOD } from './events';
import type { Pathfinder } from './pathfinder';
import type { Spot, World } from './world';

/** Kills the player if an enemy is directly beside them. */
export function catchPlayer(world: World): void {
  if (world.state !== 'playing') return;
  for (const side of world.sides) {
    const tile = world.tiles[world.player + side];
    if (isEnemy(tile)) return world.kill(tile === Tile.Frog ? 'frog' : isButterfly(tile) ? 'butterfly' : 'firefly');
  }
}

/** The turn of an enemy, which may be to wait. Returns where it ends up. */
export function moveEnemy(world: World, spot: Spot, pathfinder: Pathfinder): Spot {
  const isFrog = world.tiles[spot] === Tile.Frog;
  if (world.ticks % (isFrog ? FROG_PERIOD : FOLLOWER_PERIOD) !== 0) return spot;
  const to = isFrog ? hop(world, spot, pathfinder) : followEdge(world, spot);
  catchPlayer(world);
  return to;
}

function followEdge(world: World, spot: Spot): Spot {
  const tile = world.tiles[spot];
  const facing = world.marks[spot];
  const hand = tile === Tile.LeftButterfly || tile === Tile.LeftFirefly ? -1 : 1;
  for (const heading of [(facing + hand) & 3, facing]) {
    const to = spot + world.sides[heading];
    if (world.tiles[to] !== Tile.Path) continue;
    world.move(spot, to, heading, FOLLOWER_PERIOD);
    return to;
  }
  world.marks[spot] = (facing - hand) & 3;
  return spot;
}

function hop(world: World, spot: Spot, pathfinder: Pathfinder): Spot {
  const steps = world.sides.map((side) => spot + side).filter((to) => world.tiles[to] === Tile.Path);
  if (steps.length === 0) return spot;
  const to = (world.state === 'playing' ? pathfinder.bestOf(spot, steps) : undefined) ?? world.random.pick(steps);
  world.move(spot, to, 0, FROG_PERIOD);
  return to;
}
