import { type Direction, DIRECTIONS } from '../../common/grid';
import { colourOf, isDoor, isKey, Tile } from '../cave/tiles';
import { PLAYER_PERIOD } from './events';
import { RESTING, type Spot, type World } from './world';

export function movePlayer(world: World, direction: Direction): void {
  const side = world.sides[DIRECTIONS.indexOf(direction)];
  const to = world.player + side;
  if (!makeWay(world, to, side)) return world.tell(world.player, { kind: 'blocked', tile: world.tileAt(to) });
  world.move(world.player, to, 0, PLAYER_PERIOD);
  world.player = to;
}

/** Digs, takes, opens or pushes what is on a spot. False if it blocks the player. */
function makeWay(world: World, spot: Spot, side: number): boolean {
  const tile = world.tileAt(spot);
  if (tile === Tile.Dirt) world.tell(spot, { kind: 'dug' });
  else if (tile === Tile.Diamond) {
    world.diamonds++;
    world.tell(spot, { kind: 'diamond' });
    if (world.diamonds === world.cave.settings.diamonds) {
      world.tell(world.tiles.indexOf(Tile.Exit), { kind: 'exit-opened' });
    }
  } else if (isKey(tile)) {
    world.keys[colourOf(tile)]++;
    world.tell(spot, { kind: 'key', colour: colourOf(tile) });
  } else if (isDoor(tile) && world.keys[colourOf(tile)] > 0) {
    world.keys[colourOf(tile)]--;
    world.tell(spot, { kind: 'door-opened', colour: colourOf(tile) });
  } else if (tile === Tile.Boulder && world.marks[spot] === RESTING && world.tiles[spot + side] === Tile.Path) {
    world.move(spot, spot + side, RESTING, PLAYER_PERIOD);
    world.tell(spot + side, { kind: 'pushed' });
  } else if (tile === Tile.Exit && world.isExitOpen) {
    world.state = 'won';
    world.tell(spot, { kind: 'won' });
  } else return tile === Tile.Path;
  return true;
}
