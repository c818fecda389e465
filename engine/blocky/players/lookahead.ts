import { type Block, isSolid, transform, TRANSFORMS, withBlock } from '../board/block';
import { Grid } from '../board/grid';
import { blocksOf } from '../board/squares';
import { type Move, PASS } from '../game';
import { leadOf, type Position, seatToMove, turnsLeft } from '../position';

/** The share of a colour's idle cells that its owner is expected to put to use in each of their next few turns. */
const GATHERED_A_TURN = { blob: 0.12, perimeter: 0.04 };
const GATHERING_TURNS = 3;

export interface Option {
  readonly move: Move;
  readonly scores: readonly number[];
  /** For the player who is looking ahead, whoever makes the move. */
  readonly lead: number;
  /** The board after the move, built only for the few options that are followed. */
  readonly board: () => Block;
}

/** Looks ahead for the player to move. Their own move is ply 0. */
export class Lookahead {
  /** The positions scored so far, which is what a budget counts. */
  scored = 0;
  private readonly seat: number;
  private readonly grid: Grid;
  private readonly lastPly: number;

  constructor(private readonly position: Position) {
    this.seat = seatToMove(position);
    this.grid = new Grid(position.board, position.depth);
    this.lastPly = position.turns * position.players.length - position.played - 1;
  }

  /** Passing, then each rotation and swap of a split block. */
  options(board: Block): Option[] {
    const { grid } = this;
    const options = [this.pass(board)];
    for (const { block, path, x, y, size } of blocksOf(board, this.position.depth)) {
      if (isSolid(block)) continue;
      for (const kind of TRANSFORMS) {
        const moved = transform(block, kind);
        grid.paint(moved, x, y, size);
        options.push(this.scorePainted({ kind, path }, () => withBlock(board, path, moved)));
      }
      grid.paint(block, x, y, size);
    }
    return options;
  }

  /** The lead to expect from a board: each opponent makes the reply that cuts it most, then the player widens it most. */
  outlook(board: Block, ply = 1): number {
    if (this.lastPly === 0) return this.glance(board);
    const isOwnTurn = ply === this.position.players.length;
    const chosen = bestOf(this.options(board), ({ lead }) => (isOwnTurn ? lead : -lead));
    return isOwnTurn || ply === this.lastPly ? this.promise(chosen, ply) : this.outlook(chosen.board(), ply + 1);
  }

  /** A guess at the outlook, for the cost of one position. */
  glance(board: Block): number {
    return this.promise(this.pass(board), 0);
  }

  /** The lead, with credit for colour that each player still has turns to gather. This is what a smash changes. */
  private promise(option: Option, ply: number): number {
    if (ply === this.lastPly) return option.lead;
    const then = { ...this.position, played: this.position.played + ply + 1 };
    this.grid.paint(option.board());
    const hopes = then.players.map(({ goal, colour }, seat) => {
      const share = GATHERED_A_TURN[goal] * Math.min(turnsLeft(then, seat), GATHERING_TURNS);
      return option.scores[seat] + share * (this.grid.amount(colour) - option.scores[seat]);
    });
    return leadOf(hopes, this.seat);
  }

  private pass(board: Block): Option {
    this.grid.paint(board);
    return this.scorePainted(PASS, () => board);
  }

  private scorePainted(move: Move, board: () => Block): Option {
    this.scored++;
    const scores = this.position.players.map((player) => this.grid.score(player));
    return { move, scores, lead: leadOf(scores, this.seat), board };
  }
}

/** The first of the best. There must be at least one item. */
export function bestOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  const values = items.map(valueOf);
  return items[values.indexOf(Math.max(...values))];
}
