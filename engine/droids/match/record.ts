import { type Cell, type Direction, DIRECTIONS } from '../../common/grid';
import { formatNumber } from '../../common/words';
import { type Action, ACTIONS, SIGHTS } from '../program/keywords';
import { Arena, type Team, TEAMS } from './arena';
import { ACTION_BITS, ACTION_MASK, type Brain, IDLE } from './brain';
import { type Result, resultOf } from './fight';
import { type Settings, settingsProblem } from './settings';

export interface Ran {
  /** Whose program it was: a droid can be hacked after it has acted. */
  readonly team: Team;
  readonly action: Action | 'idle';
  /** The action's address, or where an idle droid is waiting. An index into `Compiled.spans`, unless there is no code. */
  readonly address: number;
  /** False for idling, a move with no room and a hack with no enemy. */
  readonly worked: boolean;
}

export interface Droid {
  readonly cell: Cell;
  readonly facing: Direction;
  readonly team: Team;
  /** Null before the first turn. */
  readonly ran: Ran | null;
}

interface Hack {
  /** Both are indexes into `droids`. */
  readonly by: number;
  readonly target: number;
  /** The team that gained a droid. */
  readonly team: Team;
}

/** The arena at the end of a turn; turn 0 is the start. A droid has the same index in every frame. */
export interface Frame {
  readonly turn: number;
  readonly droids: readonly Droid[];
  /** The droids in the order in which they acted. */
  readonly order: readonly number[];
  readonly hacks: readonly Hack[];
  readonly red: number;
  readonly blue: number;
}

export interface Recording {
  readonly settings: Settings;
  readonly frames: readonly Frame[];
  readonly result: Result;
}

/** Droids times turns. */
const MAX_RECORDED = 500_000;

/** Why a match with these settings can't be recorded, or null if it can. */
export function recordingProblem(settings: Settings): string | null {
  const most = Math.floor(MAX_RECORDED / (settings.count * 2));
  const tooLong = `With this many droids, a replay holds ${formatNumber(most)} turns. Use fewer droids or fewer turns.`;
  return settingsProblem(settings) ?? (settings.turns > most ? tooLong : null);
}

export function recordMatch(red: Brain, blue: Brain, settings: Settings): Recording {
  const problem = recordingProblem(settings);
  if (problem) throw new RangeError(problem);
  const frames = [...framesOf(red, blue, settings)];
  return { settings, frames, result: resultOf(frames[frames.length - 1]) };
}

/** Plays a turn for each frame that is asked for, so a match of any length can be shown. */
export function* framesOf(red: Brain, blue: Brain, settings: Settings): Generator<Frame> {
  const arena = new Arena(red, blue, settings);
  yield frameOf(arena, [], [], []);
  while (!arena.isOver) {
    const ran: Ran[] = [];
    const order: number[] = [];
    const hacks: Hack[] = [];
    arena.playTurn((droid, decision, sight, ahead) => {
      const team = TEAMS[arena.teams[droid]];
      order.push(droid);
      if (decision === IDLE) {
        const length = (team === 'red' ? red : blue).length / SIGHTS.length - 1;
        ran[droid] = { team, action: 'idle', address: arena.places[droid] % length || 0, worked: false };
        return;
      }
      const action = ACTIONS[decision & ACTION_MASK];
      const worked = action === 'move' ? SIGHTS[sight] === 'empty' : action !== 'hack' || SIGHTS[sight] === 'enemy';
      ran[droid] = { team, action, address: decision >> ACTION_BITS, worked };
      if (action === 'hack' && worked) hacks.push({ by: droid, target: arena.occupants[ahead], team });
    });
    yield frameOf(arena, ran, order, hacks);
  }
}

function frameOf(arena: Arena, ran: readonly Ran[], order: readonly number[], hacks: readonly Hack[]): Frame {
  const droids = Array.from(arena.teams, (team, droid) => ({
    cell: arena.cellOf(droid),
    facing: DIRECTIONS[arena.facings[droid]],
    team: TEAMS[team],
    ran: ran.at(droid) ?? null,
  }));
  return { turn: arena.turn, droids, order, hacks, red: arena.redCount, blue: arena.blueCount };
}
