import type { Direction } from '../../common/grid';

export const CODE_LANGUAGES = ['python', 'javascript'] as const;

/** A programming language that a Kodable program can be shown in. */
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** How one language writes each part of a program. */
export interface CodeStyle {
  readonly name: string;
  readonly suffix: string;
  readonly commentMark: string;
  readonly indent: string;
  /** The two functions that moves call. Each prints its move as Kodable reads it. */
  readonly rollDefinition: readonly string[];
  readonly turnDefinition: readonly string[];
  readonly roll: (direction: Direction) => string;
  readonly turn: (colour: string, direction: Direction) => string;
  readonly loop: (count: number) => string;
  readonly definition: string;
  readonly call: string;
  /** The line that ends a loop or a function, and the one that fills an empty one, if the language needs them. */
  readonly blockEnd: string | null;
  readonly emptyBlock: string | null;
}

export const CODE_STYLES: Readonly<Record<CodeLanguage, CodeStyle>> = {
  python: {
    name: 'Python',
    suffix: '.py',
    commentMark: '#',
    indent: '    ',
    rollDefinition: ['def roll(direction):', '    print(direction)'],
    turnDefinition: ['def turn_at(colour, direction):', '    print("Cond{" + colour[0] + "}{" + direction + "}")'],
    roll: (direction) => `roll("${direction}")`,
    turn: (colour, direction) => `turn_at("${colour}", "${direction}")`,
    loop: (count) => `for i in range(${count}):`,
    definition: 'def my_function():',
    call: 'my_function()',
    blockEnd: null,
    emptyBlock: 'pass',
  },
  javascript: {
    name: 'JavaScript',
    suffix: '.js',
    commentMark: '//',
    indent: '  ',
    rollDefinition: ['function roll(direction) {', '  console.log(direction);', '}'],
    turnDefinition: [
      'function turnAt(colour, direction) {',
      '  console.log("Cond{" + colour[0] + "}{" + direction + "}");',
      '}',
    ],
    roll: (direction) => `roll("${direction}");`,
    turn: (colour, direction) => `turnAt("${colour}", "${direction}");`,
    loop: (count) => `for (let i = 0; i < ${count}; i++) {`,
    definition: 'function myFunction() {',
    call: 'myFunction();',
    blockEnd: '}',
    emptyBlock: null,
  },
};
