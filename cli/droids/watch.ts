import { setImmediate } from 'node:timers/promises';
import type { Direction } from '../../engine/common/grid';
import type { Frame, Settings, Team } from '../../engine/droids';
import { isTerminal, paint, print, printError, Screen, type Style, STYLES } from '../common/terminal';

/** The shapes differ too, so that the teams can be told apart without colour. */
const LOOKS: Readonly<Record<Team, Record<Direction, string> & { style: Style }>> = {
  red: { Up: '▲', Right: '►', Down: '▼', Left: '◄', style: { colour: 196, bold: true } },
  blue: { Up: '↑', Right: '→', Down: '↓', Left: '←', style: { colour: 33, bold: true } },
};
const JUST_HACKED = 226;

function picture({ turn, droids, hacks, red, blue }: Frame, { size, turns }: Settings): string[] {
  const tiles = new Array<string>(size * size).fill(paint('·', STYLES.quiet));
  const hacked = new Set(hacks.map(({ target }) => target));
  for (const [index, { cell, facing, team }] of droids.entries()) {
    const look = LOOKS[team];
    tiles[cell] = paint(look[facing], { ...look.style, background: hacked.has(index) ? JUST_HACKED : undefined });
  }
  const tally = (team: Team, count: number): string => paint(`${LOOKS[team].Up} ${team} ${count}`, LOOKS[team].style);
  const edge = '─'.repeat(size * 2 + 1);
  return [
    `Turn ${turn} of ${turns}   ${tally('red', red)}   ${tally('blue', blue)}`,
    `┌${edge}┐`,
    ...Array.from({ length: size }, (_, row) => `│ ${tiles.slice(row * size, (row + 1) * size).join(' ')} │`),
    `└${edge}┘`,
  ];
}

/** Animates in place. Through a pipe, it prints every turn without waiting. */
export async function watch(frames: Iterable<Frame>, settings: Settings, turnsASecond: number): Promise<void> {
  if (!isTerminal()) {
    for (const frame of frames) {
      print(...picture(frame, settings), '');
      // Lets Ctrl+C through.
      await setImmediate();
    }
  } else if (Screen.fits(settings.size * 2 + 3, settings.size + 3)) {
    const screen = new Screen();
    for (const frame of frames) await screen.show(picture(frame, settings), 1000 / turnsASecond);
  } else {
    printError("The arena doesn't fit in this terminal. To watch, make the window bigger or use a smaller --size.");
  }
}
