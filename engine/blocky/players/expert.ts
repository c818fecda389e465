import { deriveSeed, Random } from '../../common/random';
import { type Block, type Path, randomSplit, withBlock } from '../board/block';
import { blocksOf } from '../board/squares';
import type { Move } from '../game';
import { type Position, refusalOf, seatToMove, turnsLeft } from '../position';
import { bestOf, Lookahead } from './lookahead';

/** The positions scored for a move, up to depth 4. Each further level makes one four times dearer, so it gets a quarter. */
const BUDGET = 10_000;
const MOVES_FOLLOWED = 12;
/** A reply can undo most moves, so outlooks often tie. This lets the lead before the reply decide. */
const TIE_BREAK = 0.01;

const SMALLEST_SMASH_LEVEL = 3;
const GLANCES = 24;
/** Halved each round, until one is left. */
const SMASHES_FOLLOWED = 8;
const ROUNDS = Math.log2(SMASHES_FOLLOWED) + 1;
const MOST_DRAWS_A_ROUND = 100;
/** What it is worth to keep the smash while there are turns left to use it. */
const KEEPING_VALUE = 2;
/** Imagined smashes come from this, and never from the game's seed. */
const IMAGINATION = 0x5eed;

interface Judged {
  readonly move: Move;
  /** The lead to expect. */
  readonly value: number;
}

/** Depends on the position alone. The game must not be finished. */
export function expertMove(position: Position): Move {
  const look = new Lookahead(position);
  const plain = bestPlainMove(position, look);
  const smash = bestSmash(position, look);
  const keeping = turnsLeft(position, seatToMove(position)) > 1 ? KEEPING_VALUE : 0;
  return smash && smash.value > plain.value + keeping ? smash.move : plain.move;
}

function bestPlainMove({ board }: Position, look: Lookahead): Judged {
  const options = look.options(board).sort((a, b) => b.lead - a.lead);
  const judged = options.slice(0, MOVES_FOLLOWED).map((option) => ({ ...option, value: look.outlook(option.board()) }));
  return bestOf(judged, ({ value, lead }) => value + TIE_BREAK * lead);
}

/** Averages over imagined draws, and spends the budget on fewer and fewer blocks as the poor ones drop out. */
function bestSmash(position: Position, look: Lookahead): Judged | null {
  const { board, depth } = position;
  const imagine = (path: Path, draw: number): Block =>
    withBlock(board, path, randomSplit(new Random(deriveSeed(IMAGINATION, draw)), path.length, depth));
  const glanceAt = (path: Path): number => {
    let total = 0;
    for (let draw = 0; draw < GLANCES; draw++) total += look.glance(imagine(path, draw));
    return total;
  };

  const targets = blocksOf(board, depth)
    .filter(({ path }) => path.length <= SMALLEST_SMASH_LEVEL && !refusalOf(position, { kind: 'smash', path }))
    .map(({ path }) => ({ path, glance: glanceAt(path), total: 0 }))
    .sort((a, b) => b.glance - a.glance);
  if (targets.length === 0) return null;

  const allowance = (BUDGET / 4 ** Math.max(0, depth - 4) - look.scored) / ROUNDS;
  let draws = 0;
  for (let kept = SMASHES_FOLLOWED; kept >= 1; kept /= 2) {
    targets.splice(kept);
    const [lastScored, lastDraw] = [look.scored + allowance, draws + MOST_DRAWS_A_ROUND];
    do {
      for (const target of targets) target.total += look.outlook(imagine(target.path, draws));
      draws++;
    } while (look.scored < lastScored && draws < lastDraw);
    targets.sort((a, b) => b.total - a.total);
  }
  return { move: { kind: 'smash', path: targets[0].path }, value: targets[0].total / draws };
}
