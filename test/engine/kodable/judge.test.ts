import fc from 'fast-check';
import assert from 'node:assert/strict';
import { type Attempt, judge, parseMap, type Solution, solve } from '../../../engine/kodable';
import { readAnswer } from '../../../engine/kodable/judge/answer';

const PLAIN = 'Right Cond{p}{Down} Right';
const LOOPED = 'Loop{2}{Right,Up} Loop{3}{Cond{p}{Down},Right}';
const CALLING = 'Function Up Function with Right Cond{y}{Down} Left';
const BOARD = '@ - p *\n* * - t\n';
const MENU = `Moves: Left, Right, Up, Down
  play Right Up Down   play with a function
  Loop{2}{Right,Up}    do two moves again
  check                says if the map is not solvable
`;

function read(output: string): string | null {
  const answer = readAnswer(output, (text) => [PLAIN, LOOPED, CALLING].includes(text));
  return answer && (answer.kind === 'program' ? answer.text : answer.kind);
}

const SHAPES: Record<string, string[]> = {
  [PLAIN]: [
    `> Read map successfully!\nInitial:\n${BOARD}> ${PLAIN}\n> `,
    `${MENU}Your choice: Your choice: ${PLAIN}\n${MENU}All right, time is up. Bye!`,
    `Type a move (Left, Right, Up, Down) or hint: ${PLAIN}`,
    `Solution: [Right,Cond{p}{Down},Right]\n${BOARD}\n${BOARD}`,
    'Just ["Right","Cond{p}{Down}","Right"]',
    '["Right","p","Down","Right"]',
    "['Right', 'Cond(p, Down)', 'Right']",
    '[Right,Cond Pink Down,Right]',
    `{"program":"${PLAIN}","boxes":3}`,
    'Right -> Cond{p}{Down} -> Right (3 moves)',
    'Right → Cond{p}{Down} → Right',
    '[Direction.RIGHT, Cond(p, Direction.DOWN), Move::Right]',
    '[<Dir.RIGHT: 2>, Cond{p}{Down}, <Dir.RIGHT: 2>]',
    `${PLAIN}\nDead ends (no path): 3\nUnreachable tiles: 0`,
    `\x1b[2J\x1b[1;32mRight\x1b[0m \x1b[35mCond{p}{Down}\x1b[0m Right\r\n`,
    `Searching 10%\rSearching 99%\r${PLAIN}\r\r\n`,
    `The best route is ${PLAIN} and it gets all 3 stars.`,
    `Solved with ${PLAIN}!`,
    `Solution without function: ${PLAIN}`,
    'Right\nCond{p}{Down}\nRight\n',
    'Answer: Right Cond{p}{Down}\n        Right',
    `1. Right\n${BOARD}2. Cond{p}{Down}\n${BOARD}3. Right\n`,
    `Right Up\nRight Down Left\n${PLAIN}\n`,
    `${PLAIN}\n${PLAIN}\n`,
    `${PLAIN}\nHint: Right\nSorry, error: cannot move to the Left.`,
    `No solution in 2 moves.\n${PLAIN}\nThere is no solution with fewer boxes.`,
    `${PLAIN}\nFunction: none\nThe path goes up at the end.`,
    `// title: Impossible\n${PLAIN}`,
  ],
  [LOOPED]: [
    'Loop{2}{Right, Up} Loop{3}{Cond{p}{Down}, Right}',
    'Loop{2}{Right Up}Loop{3}{Cond{p}{Down}Right}',
    '[Loop 2 Right Up,Loop 3 (Cond Pink Down) Right]',
    `In full:\nRight Up Right Up\nMade shorter:\n${LOOPED}`,
    `${LOOPED}\nMove 1: Right\n${BOARD}Move 2: Up\n${BOARD}`,
  ],
  [CALLING]: [
    CALLING,
    'Function Up Function with function Right Cond{y}{Down} Left',
    'Function Up Function\r\nwith Right Cond{y}{Down} Left\r\n',
    'Function\nUp\nFunction\nwith\nRight\nCond{y}{Down}\nLeft',
    'Function Up Function\n\nFunction: Right, Cond{y}{Down}, Left',
    'Function Up Function\nFunction Right Cond{y}{Down} Left',
    'Function Up Function\nFunction definition:\n  Right Cond{y}{Down} Left',
    'Function Up Function\nFunction{Right,Cond{y}{Down},Left}',
    'Function = [Right,Cond{y}{Down},Left]\nSolution with function: Function Up Function',
    'Function Up Function, where the function is Right Cond{y}{Down} Left.',
    'Function Up Function (with Right Cond{y}{Down} Left)',
    'Function Up Function with Function: Right Cond{y}{Down} Left',
    '[(Function with Right Cond{y}{Down} Left),Up,(Function with Right Cond{y}{Down} Left)]',
    'Function(Right, Cond{y}{Down}, Left) Up Function(Right, Cond{y}{Down}, Left)',
  ],
  Right: ['Right', '> Right\n> ', 'The solution is Right.', `${MENU}> Right\n${MENU}`],
  'Right Up': [`${PLAIN}\nRight Up`, '→ ↑'],
  'Right Down Left Up': [`${MENU}Right Down Left Up\n${MENU}`, `Path: Right Down Left Up\n${MENU}`],
  'no-solution': [
    'This map is unsolvable',
    '> The loaded map is NOT solvable!',
    "Sorry, it can't be solved.",
    'No path found',
    'Could not find a solution.',
    'Solvable: False',
    'El mapa no tiene solución.',
    "Il n'y a pas de solution",
    '这张地图无解。',
    'لا يوجد حل',
    'No se encontró ninguna solución',
    'Aucun chemin trouvé',
    '检查是否有解。结果：没有找到解',
    'لا توجد حلول',
    'Nothing',
    'Solution: []',
    `${MENU}no solution\n${MENU}`,
    "This map can't be won.\nThe best that can be done:\nRight Down",
    'Right Down\nNo solution.',
  ],
};

describe("the judge: reading a solver's output", () => {
  for (const [answer, outputs] of Object.entries(SHAPES)) {
    it(`finds ${answer}`, () => {
      const misread = outputs.map((output) => [output, read(output)]).filter(([, found]) => found !== answer);
      assert.deepEqual(misread, []);
    });
  }

  it('takes no chatter for an answer', () => {
    for (const output of [
      '',
      BOARD,
      'The map is solvable.',
      'Setting up. Download done, right?',
      'Cannot solve before loading',
      'Sin solución con profundidad 3',
      'Pas de solution plus courte.',
      '检查是否无解',
      '没有解析到命令',
      '请先加载地图，无法求解',
      'لا يوجد حلقة',
      'إلا حل واحد',
    ])
      assert.equal(read(output), null, output);
  });

  it('finds the answer whatever lines of chatter stand around it', () => {
    const chatter = fc.array(fc.constantFrom(BOARD, MENU, '\n', '> \n', 'Warming up\n', 'You got a bonus!\n'));
    const answer = fc.constantFrom(PLAIN, LOOPED, CALLING);
    const property = fc.property(chatter, answer, chatter, (before, program, after) => {
      assert.equal(read(`${before.join('')}${program}\n${after.join('')}`), program);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the judge: verdicts', () => {
  const stairs = parseMap('@-**\n*--*\n**-t').map;
  const cutOff = parseMap('@-*t').map;
  const AT_PAR = 'Loop{3}{Right,Down}';
  const LATE = { kind: 'out-of-time', seconds: 1 } as const;
  const FAILED = { kind: 'exited', status: 1 } as const;
  const ENDLESS = { kind: 'endless-output', megabytes: 16 } as const;
  const rule = (output: string, more: Partial<Attempt> = {}, map = stairs, solution = solve(map)) =>
    judge(map, solution, { output, errors: '', ending: { kind: 'exited', status: 0 }, ...more });

  it('holds a win against par', () => {
    const { verdict, boxes, moves } = rule(AT_PAR);
    assert.deepEqual([verdict, boxes, moves], ['at-par', 3, 5]);
    assert.equal(rule('right down right down right').message, 'It won with 5 boxes. Par is 3.');
  });

  it('calls nothing at par that is not proved', () => {
    const unproved = (atLeast: number, boxes: number) =>
      rule(AT_PAR, {}, stairs, { ...solve(stairs), atLeast, boxes, optimal: false } as Solution).verdict;
    assert.deepEqual([unproved(2, 3), unproved(2, 5), unproved(3, 5)], ['won', 'won', 'at-par']);
  });

  it('says why an answer is wrong', () => {
    const outputs = {
      'Right Up': /can't roll Up/,
      'Loop{9}{Right,Down}': /5/,
      'Right Function': /with/,
      unsolvable: /can be won/,
    };
    for (const [output, reason] of Object.entries(outputs)) {
      assert.equal(rule(output).verdict, 'wrong');
      assert.match(rule(output).message, reason);
    }
    assert.equal(rule(AT_PAR, {}, { ...stairs, boxLimit: 2 }).verdict, 'wrong');
    assert.equal(rule('Right', {}, cutOff).verdict, 'wrong');
  });

  it('accepts that there is no solution, also on standard error', () => {
    assert.equal(rule('No solution', {}, cutOff).verdict, 'rightly-unsolvable');
    assert.equal(rule('', { errors: 'No solution\n', ending: FAILED }, cutOff).verdict, 'rightly-unsolvable');
    assert.equal(rule('', {}, cutOff).verdict, 'no-answer');
  });

  it('counts an answer however the solver ends, and otherwise names the ending', () => {
    const verdicts = (output: string) => [LATE, FAILED, ENDLESS].map((ending) => rule(output, { ending }).verdict);
    const prompts = '> What?\n'.repeat(5000);
    assert.deepEqual(verdicts(`${AT_PAR}\n${prompts}`), ['at-par', 'at-par', 'at-par']);
    assert.deepEqual(verdicts(`Right Up\n${prompts}`), ['wrong', 'wrong', 'wrong']);
    assert.deepEqual(verdicts(MENU + prompts), ['timeout', 'crashed', 'timeout']);
    for (const again of ['Right Up\n', 'Up Left ', '\r'])
      assert.equal(rule(again.repeat(5000), { ending: ENDLESS }).verdict, 'timeout');
    assert.equal(rule(`${AT_PAR}\n${MENU.repeat(500)}Moves: Left, Right`, { ending: ENDLESS }).verdict, 'at-par');
  });

  it('quotes the cause of a crash, without its stack', () => {
    const errors = 'main.js:3\nTypeError: no row\n    at solve (main.js:3)\n\nNode.js v20\n';
    assert.equal(rule('', { errors, ending: FAILED }).message, 'It ended with status 1. It said: TypeError: no row');
  });
});
