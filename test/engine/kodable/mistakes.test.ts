import assert from 'node:assert/strict';
import { plantSlips } from '../../../bench/kodable/slips';
import { placeOf } from '../../../engine/common/grid';
import type { MistakeCode } from '../../../engine/kodable';
import {
  generateMap,
  mistakeOf,
  parseMap,
  parseProgram,
  printProgram,
  VARIANT_COUNT,
  variantOfMapText,
  variantOfProgramText,
} from '../../../engine/kodable';

/** Won by Right Cond{p}{Down} Right. */
const FORK = '@-p-o-\n**b*-*\n**-*-*\n**---t';
/** Won by Loop{3}{Right,Down} Right, or by no loop in more boxes. */
const STAIRS = '// boxes: 4\n@-***\n*--**\n**b-*\n***-t';
const RING = '@-b\n-*-\n--t';

const mistakeIn = (map: string, program: string) => mistakeOf(parseMap(map).map, parseProgram(program));

describe('naming a mistake', () => {
  const CASES: [string, string, MistakeCode | undefined][] = [
    [FORK, 'Right Cond{p}{Down} Right', undefined],
    [FORK, '// nothing yet', undefined],
    [FORK, 'Right Down Right', 'cond-needed'],
    [FORK, 'Right Cond{p}{Down} Cond{o}{Right}', 'cond-not-needed'],
    [FORK, 'Right Cond{y}{Down} Right', 'wrong-colour'],
    [FORK, 'Right Cond{p}{Down} Left', 'opposite-direction'],
    [FORK, 'Down Cond{p}{Down} Right', 'wrong-direction'],
    [FORK, 'Cond{p}{Down} Right Right', 'wrong-order'],
    [FORK, 'Cond{p}{Down} Right', 'missing-move'],
    [FORK, 'Right Cond{p}{Down}', 'last-move-missing'],
    [FORK, 'Up Right Cond{p}{Down} Right', 'extra-move'],
    [RING, 'Right Right Down', 'repeated-move'],
    [RING, 'Right Right Right Right Down Down', 'repeated-move'],
    [RING, 'Down Right', 'star-missed'],
    ['@-t-\n***-\nb---', 'Right', 'star-missed'],
    [STAIRS, 'Loop{2}{Right,Down} Right', 'count-too-low'],
    [STAIRS.replace('***-t', 't---*'), 'Loop{4}{Right,Down} Left', 'count-too-high'],
    [STAIRS, 'Right Down Right Down Right Down Right', 'too-many-boxes'],
    // No one edit wins these, or none within the limit, so only the ending is named.
    [FORK, 'Up Up Up Up', 'blocked'],
    [FORK, 'Right Cond{y}{Up} Left', 'colour-not-met'],
    [FORK, 'Right', 'short'],
    [STAIRS, 'Right Down Right Down Right Down', 'short'],
  ];
  for (const [map, program, code] of CASES)
    it(`calls ${program} ${code ?? 'no mistake'}`, () => assert.equal(mistakeIn(map, program)?.code, code));

  it('points at the box at fault, and at where the ball is then', () => {
    const { box, tile } = mistakeIn(STAIRS, 'Loop{3}{Right,Up} Right');
    assert.deepEqual(box, { instruction: 0, within: 'loop', slot: 1, round: 1 });
    assert.deepEqual(placeOf(parseMap(STAIRS).map, tile), { row: 1, column: 2 });
  });

  it('gives a slip the same code in every variant', () => {
    for (const [map, program, code] of CASES) {
      for (let variant = 2; variant <= VARIANT_COUNT; variant++)
        assert.equal(mistakeIn(variantOfMapText(map, variant), variantOfProgramText(program, variant))?.code, code);
    }
  });

  it('names at least 95% of the slips planted in winning programs', () => {
    const named = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
      const made = generateMap({ seed });
      assert.ok('map' in made);
      return plantSlips(made.map, made.program).map(
        ([code, slip]) => mistakeOf(made.map, parseProgram(printProgram(slip))).code === code,
      );
    });
    assert.ok(named.length > 300 && named.filter(Boolean).length >= named.length * 0.95);
  });
});
