import { isEnemy, Tile } from '../cave/tiles';
import type { Spot, World } from './world';

/** The amoebae's part of a tick. `enemies` are the spots where the scan left one. */
export function actAmoebae(world: World, enemies: readonly Spot[]): void {
  dissolve(world, enemies);
  const { 'amoeba-rate': rate, 'amoeba-limit': limit } = world.cave.settings;
  if (world.ticks % rate !== 0) return;

  // All choose before any grows, so that no group is shut in by one that it is about to join.
  const growths = new Set<Spot>();
  for (const group of groupsOf(world)) {
    if (group.length >= limit) continue;
    const room = roomAround(world, group);
    if (room.length > 0) growths.add(world.random.pick(room));
    else turnInto(world, group, Tile.Diamond);
  }
  for (const spot of growths) {
    world.put(spot, Tile.Amoeba);
    world.tell(spot, { kind: 'amoeba-grew' });
  }
  dissolve(world, enemies);
  for (const group of groupsOf(world)) if (group.length >= limit) turnInto(world, group, Tile.Boulder);
}

function dissolve(world: World, enemies: readonly Spot[]): void {
  const { tiles, sides } = world;
  for (const spot of enemies) {
    if (!isEnemy(tiles[spot]) || !sides.some((side) => tiles[spot + side] === Tile.Amoeba)) continue;
    world.tell(spot, { kind: 'dissolved', tile: world.tileAt(spot) });
    world.vacate(spot);
  }
}

/** In reading order of their first tiles. */
function groupsOf({ tiles, sides }: World): Spot[][] {
  const groups: Spot[][] = [];
  const unvisited = tiles.slice();
  for (let first = unvisited.indexOf(Tile.Amoeba); first >= 0; first = unvisited.indexOf(Tile.Amoeba, first)) {
    const group = [first];
    unvisited[first] = Tile.Path;
    for (const spot of group) {
      for (const side of sides) {
        if (unvisited[spot + side] !== Tile.Amoeba) continue;
        unvisited[spot + side] = Tile.Path;
        group.push(spot + side);
      }
    }
    groups.push(group);
  }
  return groups;
}

function roomAround({ tiles, sides }: World, group: readonly Spot[]): Spot[] {
  const room = new Set<Spot>();
  for (const spot of group) {
    for (const side of sides) {
      if (tiles[spot + side] === Tile.Path || tiles[spot + side] === Tile.Dirt) room.add(spot + side);
    }
  }
  return [...room];
}

function turnInto(world: World, group: readonly Spot[], tile: Tile): void {
  for (const spot of group) world.put(spot, tile);
  world.tell(group[0], { kind: 'amoeba-turned', tile, count: group.length });
}
