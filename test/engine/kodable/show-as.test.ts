import fc from 'fast-check';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { textOf } from '../../../engine/common/text';
import { CODE_LANGUAGES, parseProgram, printCode, printProgram, run, showAs, unroll } from '../../../engine/kodable';
import { generateMap } from '../../../engine/kodable/generator/generate';
import { folderWith } from '../../support/folder';
import { commentsOf, damagedPrograms, maps, programSoup, untidyPrograms } from '../../support/kodable-texts';
import { holds } from '../../support/property';

const shown = (language, text: string) => showAs(language, text, parseProgram(text));
const bodyOf = (language, text: string) => printCode({ ...shown(language, text), preamble: [] });

/** Each runs the files that it is given, each in a scope of its own, and prints a line of = after each. */
const RUNNERS = {
  python: [
    process.platform === 'win32' ? 'python' : 'python3',
    '-c',
    'import sys\nfor f in sys.argv[1:]: exec(compile(open(f, "rb").read(), f, "exec"), {}); print("=")',
  ],
  javascript: [
    process.execPath,
    '-e',
    'for (const f of process.argv.slice(1)) { require("./" + f); console.log("="); }',
  ],
};

function outputsOf(language, texts: string[]) {
  const files = Object.fromEntries(texts.map((text, index) => [`${index}.cjs`, printCode(shown(language, text))]));
  const [command, ...args] = RUNNERS[language];
  const output = execFileSync(command, [...args, ...Object.keys(files)], { cwd: folderWith(files), encoding: 'utf8' });
  return output.split('=').slice(0, -1);
}

const ODD_COMMENTS = [
  '// coding: is fun\n# -*- coding: utf-16 -*-\nRight',
  '#!/bin/sh\nRight // \u2028console.log("Up")\u2029console.log("Up")',
  'Right # """ */ \\\nDown // \0\f\x1b[2J\x85print("Up") \ud83d',
  'load "a\u2028console.log(`Up`)//.map" Right',
  '// coding=none',
];

describe('a program shown in Python and JavaScript', () => {
  const text = [
    '// Climb the hill.',
    'load "hill.map"',
    'Right // to the foot',
    'Loop{2}{Cond{p}{Up},Right} Function # the stairs',
    '',
    'Loop{0}{Up,',
    '  // never',
    '  Left}',
    'with Down Right Up // a dip',
    '// The end',
  ].join('\n');

  it('reads as a teacher would write it, with the comments in their places', () => {
    assert.equal(
      printCode(shown('python', text)),
      `# Your Kodable program in Python.
# Run it, and it prints the moves.

def roll(direction):
    print(direction)

def turn_at(colour, direction):
    print("Cond{" + colour[0] + "}{" + direction + "}")

# a dip
def my_function():
    roll("Down")
    roll("Right")
    roll("Up")

# Climb the hill.
# load "hill.map"
roll("Right")  # to the foot
# the stairs
for i in range(2):
    turn_at("pink", "Up")
    roll("Right")
my_function()

for i in range(0):
    roll("Up")
    # never
    roll("Left")
# The end
`,
    );
    assert.equal(
      bodyOf('javascript', 'Loop{3}{Up,Cond{y}{Left}}\nDown # last'),
      'for (let i = 0; i < 3; i++) {\n  roll("Up");\n  turnAt("yellow", "Left");\n}\nroll("Down");  // last\n',
    );
    assert.doesNotMatch(printCode(shown('python', 'Right')), /turn_at/);
  });

  it('points each line at the text that it stands for', () => {
    const small = 'Loop{2}{Up,Left} Function with Down Right Up';
    assert.deepEqual(
      shown('python', small).body.flatMap(({ source }) => (source ? textOf(small, source) : [])),
      ['with Down Right Up', 'Down', 'Right', 'Up', 'Loop{2}{Up,Left}', 'Up', 'Left', 'Function'],
    );
  });

  it('names the first mistake, and shows what could be read on the same lines', () => {
    const [broken, mended] = ['Up\nRigth', 'Up\nRight'].map((each) => printCode(shown('python', each)).split('\n'));
    assert.match(broken.slice(0, 2).join('\n'), /^# Line 2 of .*\n# .*Did you mean Right\?$/);
    assert.deepEqual(broken.slice(2), mended.slice(2));
    assert.equal(bodyOf('python', 'Loop{2}{??,??}'), 'for i in range(2):\n    pass\n');
  });

  it('keeps every comment once, and takes any text', () => {
    holds(
      fc.property(fc.oneof(damagedPrograms, programSoup), (any) => {
        const body = bodyOf('python', any);
        if (!parseProgram(any).isValid) return;
        assert.deepEqual(
          [...(body.match(/note\d/g) ?? [])].sort(),
          [
            ...(commentsOf(any)
              .join()
              .match(/note\d/g) ?? []),
          ].sort(),
        );
      }),
    );
  });

  for (const language of CODE_LANGUAGES) {
    it(`ends as the original does when ${language} really runs it`, () => {
      const cases = [
        ...fc.sample(
          fc.tuple(
            untidyPrograms.map(({ text }) => text),
            maps,
          ),
          { seed: 2026, numRuns: 300 },
        ),
        // Programs drawn by chance seldom win.
        ...Array.from({ length: 20 }, (_, seed) => generateMap({ seed })).map((made) => [
          printProgram(made['program']),
          made['map'],
        ]),
        ...ODD_COMMENTS.map((odd) => [odd, generateMap({ seed: 1 })['map']]),
      ];
      const outputs = outputsOf(
        language,
        cases.map(([source]) => source),
      );
      assert.equal(outputs.length, cases.length);
      const outcomes = new Set();
      for (const [index, [source, map]] of cases.entries()) {
        const [original, printed] = [source, outputs[index]].map((each) => {
          const program = parseProgram(each);
          const { outcome, end, bonuses } = run({ ...map, boxLimit: null }, program);
          const moves = [...unroll(program)].map(({ move }) => [move.direction, move.colour]);
          return { isValid: program.isValid, outcome, end, bonuses, moves };
        });
        assert.deepEqual(printed, { ...original, isValid: true }, source);
        outcomes.add(original.outcome);
      }
      assert.ok(['won', 'blocked', 'colour-not-met', 'short'].every((outcome) => outcomes.has(outcome)));
    });
  }
});
