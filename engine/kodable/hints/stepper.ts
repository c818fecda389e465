import { type Cell, neighbour } from '../../common/grid';
import { onceEach } from '../../common/once-each';
import { lastAtMost } from '../../common/text';
import { type GameMap, isGrass } from '../map/map';
import { type Colour, COLOUR_TILES, Tile } from '../map/tiles';
import type { Instruction, Move } from '../program/program';
import { codeOf } from '../solver/codes';
import type { Meter } from '../solver/meter';

/** A run between two moves. Equal moments are one object, so each step from one is worked out once. */
export interface Moment {
  readonly id: number;
  readonly ball: Cell;
  /** One bit for each star. */
  readonly held: bigint;
  /** It has not rolled yet, since the next move says where it stops. */
  readonly last: Move | null;
  /** True just after a `Cond`, when a plain move in the same direction is dropped. */
  readonly hasTurned: boolean;
  /** By move code. */
  readonly next: (Moment | undefined)[];
}

const BYTES_PER_MOMENT = 400;

const emptyMoment = (id: number, ball = 0): Moment => ({ id, ball, held: 0n, last: null, hasTurned: false, next: [] });

const [LOST, WON] = [emptyMoment(0), emptyMoment(1)];

export const isOver = (moment: Moment): boolean => moment === LOST || moment === WON;

export const isLost = (moment: Moment): boolean => moment === LOST;

const momentsOn = onceEach((map: GameMap) => ({
  start: emptyMoment(2, map.start),
  allStars: (1n << BigInt(map.bonuses.length)) - 1n,
  byKey: new Map<string, Moment>(),
}));

/** Says only whether programs win, for many that are nearly the same. What it learns of a map is kept with that map. */
export class Stepper {
  private readonly known: ReturnType<typeof momentsOn>;
  readonly start: Moment;

  constructor(
    private readonly map: GameMap,
    private readonly meter: Meter,
  ) {
    this.known = momentsOn(map);
    this.start = this.known.start;
  }

  after(from: Moment, instruction: Instruction, definition: readonly Move[] | null): Moment {
    this.meter.work(8);
    if (instruction.kind === 'move') return this.step(from, instruction);
    const isLoop = instruction.kind === 'loop';
    let moment = from;
    for (let rounds = isLoop ? instruction.count : 1; rounds > 0; rounds--) {
      for (const move of isLoop ? instruction.body : (definition ?? [])) moment = this.step(moment, move);
    }
    return moment;
  }

  /** Whether a program that ends here wins. Its last move rolls as it would before any plain move. */
  winsAtEnd(moment: Moment): boolean {
    const direction = moment.last?.direction === 'Up' ? 'Down' : 'Up';
    return this.step(moment, { kind: 'move', direction, colour: null }) === WON;
  }

  private step(from: Moment, move: Move): Moment {
    return isOver(from) ? from : (from.next[codeOf(move)] ??= this.workOut(from, move));
  }

  private workOut(from: Moment, move: Move): Moment {
    const { last, hasTurned } = from;
    if (hasTurned && !move.colour && move.direction === last?.direction) return this.at(from, last, false);
    if (!last) return move.colour ? LOST : this.at(from, move, false);
    const end = this.roll(from, last, move.colour);
    return 'id' in end ? end : this.at(end, move, move.colour !== null);
  }

  private roll({ ball, held }: Moment, { direction }: Move, awaited: Colour | null): Moment | Ball {
    const { map } = this;
    for (let to = neighbour(map, ball, direction); !isGrass(map, to); to = neighbour(map, to, direction)) {
      const tile = map.tiles[(ball = to)];
      this.meter.work(tile === Tile.Bonus ? 8 + (map.bonuses.length >> 7) : 1);
      if (tile === Tile.Bonus) held |= 1n << BigInt(lastAtMost(map.bonuses, ball));
      if (tile === Tile.Target && held === this.known.allStars) return WON;
      if (awaited && tile === COLOUR_TILES[awaited]) return { ball, held };
    }
    return awaited ? LOST : { ball, held };
  }

  private at({ ball, held }: Ball, last: Move, hasTurned: boolean): Moment {
    if (isGrass(this.map, neighbour(this.map, ball, last.direction))) return LOST;
    const { byKey } = this.known;
    const key = `${ball} ${last.direction} ${hasTurned} ${held.toString(32)}`;
    this.meter.take(BYTES_PER_MOMENT + key.length * 2);
    const moment = byKey.get(key) ?? { id: byKey.size + 3, ball, held, last, hasTurned, next: [] };
    byKey.set(key, moment);
    return moment;
  }
}

type Ball = Pick<Moment, 'ball' | 'held'>;
