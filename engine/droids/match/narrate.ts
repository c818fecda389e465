import { describePlace } from '../../common/grid';
import { capitalised, counted } from '../../common/words';
import { TEAMS } from './arena';
import type { Frame, Ran } from './record';

export function describeTurn({ turn, hacks, red, blue }: Frame): string {
  if (turn === 0) return `Each team starts with ${counted(red, 'droid')}.`;
  const gains = TEAMS.flatMap((team) => {
    const count = hacks.filter((hack) => hack.team === team).length;
    return count > 0 ? [`${capitalised(team)} hacks ${counted(count, 'droid')}`] : [];
  });
  const lead = `${red > blue ? 'Red' : 'Blue'} leads, ${Math.max(red, blue)} to ${Math.min(red, blue)}.`;
  return `${gains.length > 0 ? `${gains.join(' and ')}! ` : ''}${red === blue ? 'The teams are level.' : lead}`;
}

function deedOf({ action, worked }: Ran): string {
  switch (action) {
    case 'move':
      return worked ? 'moves' : "can't move: something is in the way";
    case 'hack':
      return worked ? 'hacks an enemy' : 'hacks, but no enemy is there';
    case 'turn-left':
      return 'turns left';
    case 'turn-right':
      return 'turns right';
    case 'skip':
      return 'waits';
    case 'idle':
      return 'finds nothing to do';
  }
}

/** What one droid does in a frame's turn, on a floor with this side. */
export function describeDroid(frame: Frame, index: number, size: number): string {
  const { cell, facing, team, ran } = frame.droids[index];
  const place = `${describePlace({ width: size, height: size }, cell)}, facing ${facing.toLowerCase()}`;
  const who = `${capitalised(ran?.team ?? team)} droid ${index + 1} (${place})`;
  if (!ran) return `${who} is ready to start.`;
  return `${who} ${deedOf(ran)}.${ran.team === team ? '' : ` Then it is hacked, and joins ${capitalised(team)}.`}`;
}
