/** In the order of their codes, from -1 down. */
export const ACTIONS = ['move', 'turn-right', 'turn-left', 'hack', 'skip'] as const;
export type Action = (typeof ACTIONS)[number];

/** What a droid can see on the tile that it faces. */
export const SIGHTS = ['ally', 'enemy', 'wall', 'empty'] as const;
export type Sight = (typeof SIGHTS)[number];

export type Test = Sight | `not-${Sight}`;

/** In the order of their codes, from -6 down. */
export const TESTS: readonly Test[] = SIGHTS.flatMap((sight) => [sight, `not-${sight}` as const]);

export type Opener = `${'IF' | 'WHILE'}-next-is-${Test}`;

export const OPENERS: readonly Opener[] = (['IF', 'WHILE'] as const).flatMap((kind) =>
  TESTS.map((test) => `${kind}-next-is-${test}` as const),
);

export type Keyword = 'BEGIN' | 'END' | Action | Opener;

export const KEYWORDS: readonly Keyword[] = ['BEGIN', 'END', ...ACTIONS, ...OPENERS];

export const isAction = (keyword: Keyword): keyword is Action => ACTIONS.includes(keyword as Action);

export const isOpener = (keyword: Keyword): keyword is Opener => keyword.includes('-next-is-');

export const kindOf = (opener: Opener): 'if' | 'while' => (opener.startsWith('IF') ? 'if' : 'while');

export const testOf = (opener: Opener): Test => TESTS[OPENERS.indexOf(opener) % TESTS.length];

export const passes = (test: Test, sight: Sight): boolean =>
  test.startsWith('not-') ? test !== `not-${sight}` : test === sight;

const MEANINGS: Readonly<Record<Exclude<Keyword, Opener>, string>> = {
  BEGIN: 'Starts the program. When a droid gets to the last END, it starts again from here.',
  END: 'Closes the nearest IF, WHILE or BEGIN that is still open.',
  move: 'Steps onto the tile in front, if it is empty. Uses the turn.',
  'turn-right': 'Turns a quarter turn to the right. Uses the turn.',
  'turn-left': 'Turns a quarter turn to the left. Uses the turn.',
  hack: 'Turns the enemy in front, if there is one, into an ally. Uses the turn.',
  skip: 'Waits. Uses the turn.',
};

const SIGHT_WORDS: Readonly<Record<Sight, string>> = {
  ally: 'an ally',
  enemy: 'an enemy',
  wall: 'a wall',
  empty: 'empty',
};

/** What a keyword does, for hovers and buttons. */
export function describeKeyword(keyword: Keyword): string {
  if (!isOpener(keyword)) return MEANINGS[keyword];
  const test = testOf(keyword);
  const seen = `${test.startsWith('not-') ? 'not ' : ''}${SIGHT_WORDS[SIGHTS[TESTS.indexOf(test) >> 1]]}`;
  const when = kindOf(keyword) === 'if' ? 'once, if' : 'again and again, while';
  return `Runs what is inside ${when} the tile in front is ${seen}. Looking is free.`;
}
