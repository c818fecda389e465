import type { Random } from '../../common/random';

export const COLOURS = ['r', 'g', 'b', 'y'] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_NAMES: Readonly<Record<Colour, string>> = { r: 'red', g: 'green', b: 'blue', y: 'yellow' };

/** Upper right, upper left, lower left, lower right. */
export type Split = readonly [Block, Block, Block, Block];
export type Block = Colour | Split;

/** The child numbers that lead from the root to a block. Its length is the block's level. */
export type Path = readonly number[];

export const TRANSFORMS = ['rotate-cw', 'rotate-ccw', 'swap-h', 'swap-v'] as const;
export type Transform = (typeof TRANSFORMS)[number];

export const isSolid = (block: Block): block is Colour => typeof block === 'string';

export function transform(block: Block, kind: Transform): Block {
  if (isSolid(block)) return block;
  switch (kind) {
    case 'rotate-cw':
      return [
        transform(block[1], kind),
        transform(block[2], kind),
        transform(block[3], kind),
        transform(block[0], kind),
      ];
    case 'rotate-ccw':
      return [
        transform(block[3], kind),
        transform(block[0], kind),
        transform(block[1], kind),
        transform(block[2], kind),
      ];
    case 'swap-h':
      return [block[1], block[0], block[3], block[2]];
    case 'swap-v':
      return [block[3], block[2], block[1], block[0]];
  }
}

export function blockAt(board: Block, path: Path): Block | undefined {
  let block: Block | undefined = board;
  for (const child of path) block = block === undefined || isSolid(block) ? undefined : block[child];
  return block;
}

/** A board that shares all but the path with the old one. The block must exist. */
export function withBlock(board: Block, path: Path, block: Block, level = 0): Block {
  if (level === path.length || isSolid(board)) return block;
  const children: [Block, Block, Block, Block] = [...board];
  children[path[level]] = withBlock(board[path[level]], path, block, level + 1);
  return children;
}

/** exp(-0.25 × level), written out because hosts may round `Math.exp` differently and files store seeds. */
const SPLIT_CHANCES = [
  1, 0.7788007830714049, 0.6065306597126334, 0.4723665527410147, 0.36787944117144233, 0.2865047968601901,
];

export const randomBlock = (random: Random, level: number, depth: number): Block =>
  level < depth && random.fraction() < SPLIT_CHANCES[level] ? randomSplit(random, level, depth) : random.pick(COLOURS);

/** Four new children for a block at this level. */
export function randomSplit(random: Random, level: number, depth: number): Split {
  const child = (): Block => randomBlock(random, level + 1, depth);
  return [child(), child(), child(), child()];
}
