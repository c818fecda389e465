import { DIRECTIONS, STEPS } from '../../common/grid';
import { fix, type ProblemList } from '../../common/problem';
import { replace, type Span } from '../../common/text';
import { counted } from '../../common/words';
import type { CaveLayout } from './layout';
import type { Settings } from './settings';
import { COLOURS, isEnemy, Tile, TILES } from './tiles';

const DIAMOND_MAKERS = [Tile.MagicWall, Tile.Amoeba, Tile.LeftButterfly, Tile.RightButterfly];

const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** What a cave must hold, and what would surprise its author. There is at least one row. */
export function checkContents(layout: CaveLayout, settings: Settings, problems: ProblemList): void {
  const { rows, settingLines } = layout;
  const places = TILES.map((): Span[] => []);
  for (const row of rows) for (const placed of row.tiles) if (placed.tile !== null) places[placed.tile].push(placed);

  if (places[Tile.Player].length === 0) {
    problems.error('no-start', rows[0].span, 'This cave has no start. Put S where the player begins.');
  }
  for (const extra of places[Tile.Player].slice(1)) {
    if (problems.isFull) break;
    const message = 'This is a second start, and a cave has only one. Change one of them to path.';
    problems.error('extra-start', spanOf(extra), message, fix('Change this one to path', replace(extra, 'P')));
  }
  if (places[Tile.Exit].length === 0) {
    problems.error('no-exit', rows[0].span, 'This cave has no exit. Put E where the player must end.');
  }

  for (const [index, colour] of COLOURS.entries()) {
    const key = Tile.RedKey + index;
    if (places[key].length > 0) continue;
    const message = `This ${colour} door has no key. Put ${TILES[key].symbol} somewhere in the cave.`;
    for (const door of places[Tile.RedDoor + index]) problems.warning('door-without-key', spanOf(door), message);
  }

  const needed = settingLines.find(({ name }) => name === 'diamonds')?.valueSpan;
  const diamonds = places[Tile.Diamond].length;
  if (needed && diamonds < settings.diamonds && DIAMOND_MAKERS.every((tile) => places[tile].length === 0)) {
    const message = `The exit needs ${counted(settings.diamonds, 'diamond')}, but the cave has ${diamonds}. Add more, or ask for fewer.`;
    problems.warning('too-few-diamonds', needed, message, fix(`Ask for ${diamonds}`, replace(needed, `${diamonds}`)));
  }
  checkStartIsSafe(layout, problems);
}

function checkStartIsSafe({ rows }: CaveLayout, problems: ProblemList): void {
  const y = rows.findIndex(({ tiles }) => tiles.some(({ tile }) => tile === Tile.Player));
  if (y < 0) return;
  const x = rows[y].tiles.findIndex(({ tile }) => tile === Tile.Player);
  for (const direction of DIRECTIONS) {
    const beside = rows[y + STEPS[direction].y]?.tiles[x + STEPS[direction].x];
    if (!beside?.tile || !isEnemy(beside.tile)) continue;
    const message = `This ${TILES[beside.tile].name} is next to the start, so it catches the player at once. Move it away.`;
    problems.warning('enemy-at-start', spanOf(beside), message);
  }
}
