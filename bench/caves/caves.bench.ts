import { print } from '../../cli/common/terminal';
import type { Cave } from '../../engine/caves/cave/cave';
import { DEFAULT_SETTINGS } from '../../engine/caves/cave/settings';
import { Tile } from '../../engine/caves/cave/tiles';
import { Game } from '../../engine/caves/game/game';
import { DIRECTIONS, type Size, xOf, yOf } from '../../engine/common/grid';
import { Random } from '../../engine/common/random';
import { percentile, printTable, printTarget, rounded, timed } from '../common/measure';

interface Scene extends Size {
  readonly name: string;
  /** The ground is drawn from these, evenly. */
  readonly ground: readonly Tile[];
  readonly frogs: number;
  /** This many amoebae, butterflies and fireflies each. */
  readonly others: number;
  /** Games are short, so that the cave has no time to settle. */
  readonly ticks: number;
  readonly games: number;
  readonly targetMilliseconds: number | null;
}

const times = (count: number, tile: Tile): Tile[] => Array.from({ length: count }, () => tile);
const ROCKY = [...times(14, Tile.Path), ...times(2, Tile.Dirt), ...times(2, Tile.Boulder), Tile.Diamond, Tile.Wall];
const LARGE = { width: 400, height: 220, frogs: 50, others: 40, ticks: 300, games: 3, targetMilliseconds: 15 };

/** Pairs of caves that are equally crowded with frogs. The second has 16 times the area. */
const CROWDS = [
  { name: 'rocky', ground: ROCKY, frogs: 60 },
  { name: 'open', ground: [Tile.Path], frogs: 500 },
  { name: 'earthy', ground: [...times(4, Tile.Path), Tile.Dirt], frogs: 500 },
].map(({ frogs, ...kind }): Scene[] => {
  const crowd = { ...kind, others: 0, ticks: 30, targetMilliseconds: null };
  return [
    { ...crowd, width: 100, height: 55, frogs, games: 48 },
    { ...crowd, width: 400, height: 220, frogs: frogs * 16, games: 3 },
  ];
});

const SCENES: readonly Scene[] = [
  {
    name: 'busy',
    width: 40,
    height: 22,
    ground: ROCKY,
    frogs: 3,
    others: 4,
    ticks: 30,
    games: 500,
    targetMilliseconds: 0.1,
  },
  { ...LARGE, name: 'rocky', ground: ROCKY },
  { ...LARGE, name: 'open', ground: [Tile.Path] },
  { ...LARGE, name: 'swarm', ground: ROCKY, frogs: 1000, ticks: 100, games: 1, targetMilliseconds: null },
  ...CROWDS.flat(),
];

/** The player starts in a clearing at the top, where nothing falls on them and frogs can find them. */
function caveOf({ width, height, ground, frogs, others }: Scene, seed: number): Cave {
  const random = new Random(seed);
  const tiles = Uint8Array.from({ length: width * height }, () => random.pick(ground));
  const isClearing = (cell: number): boolean => yOf({ width, height }, cell) < 3 && xOf({ width, height }, cell) < 12;
  const free = [...tiles.keys()].filter((cell) => !isClearing(cell));
  random.shuffle(free);
  const kinds = [Tile.Amoeba, Tile.LeftButterfly, Tile.RightFirefly];
  const placed = [Tile.Exit, ...times(frogs, Tile.Frog), ...kinds.flatMap((tile) => times(others, tile))];
  for (const cell of tiles.keys()) if (isClearing(cell)) tiles[cell] = Tile.Path;
  for (const [index, tile] of placed.entries()) tiles[free[index]] = tile;
  tiles[5] = Tile.Player;
  const settings = { ...DEFAULT_SETTINGS, diamonds: 1000, 'amoeba-rate': 5, seed };
  return { width, height, tiles, facings: new Uint8Array(tiles.length), settings };
}

/** Only ticks of a game that is still being played are counted. */
function measure(scene: Scene, games: number): { milliseconds: number[]; moves: number } {
  const milliseconds: number[] = [];
  let moves = 0;
  for (let seed = 1; seed <= games; seed++) {
    const game = new Game(caveOf(scene, seed));
    while (game.state === 'playing' && game.ticks < scene.ticks) {
      const input = { held: DIRECTIONS[game.ticks % 12 < 6 ? 1 : 3] };
      const tick = timed(() => game.step(input));
      milliseconds.push(tick.milliseconds);
      moves += tick.result.moves.length;
    }
  }
  return { milliseconds, moves };
}

const results = SCENES.map((scene) => {
  measure(scene, Math.floor(scene.games / 3));
  const { milliseconds, moves } = measure(scene, scene.games);
  const ticks = milliseconds.length;
  const mean = milliseconds.reduce((sum, value) => sum + value) / ticks;
  const label = `${scene.name} ${scene.width} × ${scene.height}, ${scene.frogs} frogs`;
  return { scene, label, ticks, moves: Math.round(moves / ticks), mean, slow: percentile(milliseconds, 0.99) };
});

printTable([
  ['cave', 'ticks', 'moves a tick', 'mean ms', '99th percentile ms', 'mean as % of a 60 ms tick'],
  ...results.map(({ label, ticks, moves, mean, slow }) => [
    label,
    ticks,
    moves,
    rounded(mean),
    rounded(slow),
    rounded((100 * mean) / DEFAULT_SETTINGS.tick),
  ]),
]);
print('');
for (const pair of CROWDS) {
  const [small, large] = results.filter(({ scene }) => pair.includes(scene));
  print(`${large.label}: ${rounded(large.mean / small.mean)} times the cost for 16 times the area and frogs`);
}
print('');
for (const { scene, label, mean, slow } of results) {
  const target = scene.targetMilliseconds;
  if (target === null) continue;
  printTarget(
    `a tick under ${target} ms (${label})`,
    `mean ${rounded(mean)} ms, 99th percentile ${rounded(slow)} ms`,
    mean < target,
  );
}
