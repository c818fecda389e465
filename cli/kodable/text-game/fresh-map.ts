import { randomInt } from 'node:crypto';
import { listed } from '../../../engine/common/words';
import { generateMap, IDEAS, printMap } from '../../../engine/kodable';
import { type MapFile, validMap } from '../level';

/** Few enough digits to tell a friend. */
const SEEDS = 100_000;

/** `wishes` may name an idea to teach and a seed, as in `loop 42`. `command` makes the same map again. */
export function freshMap(wishes: string): { mapFile: MapFile; command: string } {
  const words = wishes.toLowerCase().split(/\s+/).filter(Boolean);
  const teach = IDEAS.find((idea) => words.includes(idea));
  const digits = words.find((word) => /^\d+$/.test(word));
  if (words.length > [teach, digits].filter(Boolean).length) {
    throw new Error(`After new, you may put a number, and ${listed(IDEAS, 'or')}. Try new loop 7.`);
  }
  const seed = digits === undefined ? randomInt(SEEDS) : Number(digits);
  const generated = generateMap({ seed, teach });
  if ('failure' in generated) throw new Error(generated.failure);
  const command = teach ? `new ${teach} ${seed}` : `new ${seed}`;
  return { mapFile: validMap({ file: '', text: printMap(generated.map) }), command };
}
