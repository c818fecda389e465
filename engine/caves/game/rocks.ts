import { isButterfly, isDoor, isEnemy, isIndestructible, isRock, Tile } from '../cave/tiles';
import { FALLING, RESTING, type Spot, type World } from './world';

const EXPLOSION_TICKS = 2;

/** The turn of a boulder or a diamond. */
export function moveRock(world: World, spot: Spot): void {
  const { tiles, marks, stride } = world;
  const below = spot + stride;
  const under = tiles[below];
  if (under === Tile.Path) return world.move(spot, below, FALLING, 1);
  if (isRock(under) && marks[below] === FALLING) return;

  if (isRock(under) || under === Tile.Wall || under === Tile.Titanium || isDoor(under)) {
    for (let side = -1; side <= 1; side += 2) {
      if (tiles[spot + side] === Tile.Path && tiles[below + side] === Tile.Path) {
        return world.move(spot, spot + side, FALLING, 1);
      }
    }
  }
  if (marks[spot] === FALLING) land(world, spot, below);
}

function land(world: World, spot: Spot, below: Spot): void {
  const tile = world.tileAt(spot);
  const under = world.tileAt(below);
  if (under === Tile.MagicWall) passMagicWall(world, spot, below);
  else if (isEnemy(under)) explode(world, below);
  else if (under === Tile.Player && world.state === 'playing') {
    world.kill(tile === Tile.Boulder ? 'boulder' : 'diamond');
    world.move(spot, below, FALLING, 1);
  } else {
    world.marks[spot] = RESTING;
    world.tell(spot, { kind: 'landed', tile });
  }
}

function passMagicWall(world: World, spot: Spot, wall: Spot): void {
  const tile = world.tileAt(spot);
  const beneath = wall + world.stride;
  const hasRoom = world.tiles[beneath] === Tile.Path;
  world.tell(wall, { kind: hasRoom ? 'transformed' : 'lost-in-wall', tile });
  if (!hasRoom) return world.vacate(spot);
  world.put(spot, tile === Tile.Boulder ? Tile.Diamond : Tile.Boulder);
  world.move(spot, beneath, FALLING, 1);
}

function explode(world: World, centre: Spot): void {
  const enemy = world.tileAt(centre);
  const blast = { clearsAt: world.ticks + EXPLOSION_TICKS, leaves: isButterfly(enemy) ? 'diamond' : 'path' } as const;
  world.tell(centre, { kind: 'exploded', tile: enemy });
  for (const middle of [centre - world.stride, centre, centre + world.stride]) {
    for (let spot = middle - 1; spot <= middle + 1; spot++) {
      // A player who won earlier in this tick is on the exit.
      if (isIndestructible(world.tiles[spot]) || (spot === world.player && world.state === 'won')) continue;
      if (world.tiles[spot] === Tile.Player) world.kill('explosion');
      world.put(spot, Tile.Explosion);
      world.blasts.set(spot, blast);
    }
  }
}

export function clearExplosions(world: World): void {
  for (const [spot, { clearsAt, leaves }] of world.blasts) {
    if (clearsAt > world.ticks) continue;
    world.put(spot, leaves === 'diamond' ? Tile.Diamond : Tile.Path);
    world.blasts.delete(spot);
  }
}
