import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { caseText } from '../../support/cases';
import { kodable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { itWithSignals, pretendTerminal, start, ZIGZAG } from './support';

const WIN = 'Congratulations! You win the game!';

describe('the text game', () => {
  const cwd = folderWith({
    'map.txt': ZIGZAG,
    "My Maps (2)/Jo's.map": ZIGZAG,
    'my level': '6 2 7 5\n',
    'classic.map': caseText('maps', 'classic.map'),
    'bare.kdbl': 'Right Down Right',
    'cut.map': '@-t*b',
    'ragged.map': '@-t\n**\n***',
  });
  function play(args: string[], ...lines: string[]) {
    const { status, stdout, stderr } = kodable(cwd, args, `${lines.join('\n')}\n`);
    assert.deepEqual([status, stderr], [0, '']);
    return stdout;
  }
  const count = (text: string, part: string) => text.split(part).length - 1;

  it('takes arrows, and the marks and digits of other keyboards', () => {
    assert.ok(play(['play', 'map.txt'], 'play', 'Loop｛١｝｛→，↓｝', '→', '').includes(WIN));
    assert.ok(play(['play', 'map.txt'], 'play →↓→', 'Function', '').includes(WIN));
  });

  it('reads a path as any terminal writes a file that is dragged in, with load or without', () => {
    const path = join(cwd, 'My Maps (2)', "Jo's.map");
    const dragged = [
      `"${path}"`,
      `'${path.replaceAll("'", "'\\''")}' `,
      `& '${path.replaceAll("'", "''")}'`,
      pathToFileURL(path).href,
      ...(process.platform === 'win32' ? [] : [`${path.replace(/[ ()']/g, '\\$&')} `]),
    ];
    for (const text of dragged) assert.equal(count(play([], `load ${text}`, text), 'Read map successfully!'), 2, text);
  });

  it('finds a map or a program whose name is typed in another letter case', () => {
    const output = play([], `load "my maps (2)/jo's.MAP"`, 'load Bare.kdbl', 'run');
    assert.ok(output.includes('Read map successfully!') && output.includes(WIN), output);
  });

  it('plays a whole game through a pipe', () => {
    const transcript = play([], 'load "map.txt"', 'check', 'play', 'Right', 'Down Right', '', 'quit', 'check');
    assert.equal(
      transcript.slice(transcript.indexOf('\n> ') + 1),
      `> load "map.txt"\nRead map successfully!\nInitial:\n${ZIGZAG}> check\nThe map is solvable.\n` +
        '> play\nFirst direction: Right\nNext direction: Down Right\nNext direction: \n' +
        '-@*\n*b*\n*-t\n\n--*\n*-*\n*@t\ngot the first bonus!\n\n--*\n*-*\n*-@\n\n' +
        `${WIN}\nWon · 1/1 star · 3 boxes\n> quit\nGoodbye!\n`,
    );
  });

  it('prints the notation that was loaded, and shows a colour and the target again', () => {
    const transcript = play([], '\ufeffLOAD “my level”\r', 'play', 'Right Cond{p}{Right} Left', '');
    assert.match(transcript, /Initial:\n6275\n[^]*\n0675\n\n0276\ngot the first bonus!\n\n0260\n/);
  });

  it('takes any quotes or none, and keeps the map when another cannot be read', () => {
    const transcript = play(
      [],
      'solve',
      'load',
      "load 'map.txt'",
      'load my level',
      'load"map.txt"',
      'load ragged.map',
      'load gone',
      'solve',
    );
    assert.equal(count(transcript, 'Read map successfully!'), 3);
    assert.match(
      transcript,
      /no map yet[^]*needs the name of a file[^]*ragged.map:2:1: error[^]*no such file[^]*\nRight Down Right\n/,
    );
  });

  it('says how a run went wrong, and invites another try', () => {
    const transcript = play(['play', 'map.txt'], 'play', 'Right Up', '', 'play', 'Right', '');
    assert.match(transcript, /\nSorry, error: cannot move to the Up\.\nYour current board:\n-@\*\n\*b\*\n\*-t\n/);
    assert.match(transcript, /Add more moves to reach the flag\.\nType play to try again/);
    assert.equal(count(transcript, WIN), 0);
  });

  it('replays its own solve line, and takes the function after play or on a later line', () => {
    const [, line] = /> solve\n(.*)/.exec(play(['play', 'classic.map'], 'solve'));
    const [main, definition] = line.split(' with ');
    const transcript = play(
      ['play', 'classic.map'],
      ...['play', line, ''],
      ...[`play ${definition}`, main, ''],
      ...['play', main, '', `with ${definition}`, ''],
      'play Right',
    );
    assert.deepEqual(
      [WIN, 'got the third bonus!', 'has no moves yet'].map((part) => count(transcript, part)),
      [3, 3, 1],
    );
    assert.match(transcript, /> play Right\nAfter play, put the three moves/);
  });

  it('explains a mistyped line, and keeps the lines before it', () => {
    const transcript = play(
      ['play', 'map.txt'],
      'paly',
      'Right',
      'play',
      'Right',
      'Down Rigth',
      'new',
      'Down Right',
      '',
    );
    assert.match(
      transcript,
      /Did you mean play\?[^]*Type play first[^]*Did you mean Right\?\nNext direction: new\nFinish/,
    );
    assert.equal(count(transcript, WIN), 1);
  });

  it('hints and undoes, while entering directions and at the prompt', () => {
    const transcript = play(
      ['play', 'map.txt'],
      'undo',
      'play',
      'Right Up',
      'hint',
      'undo',
      'undo',
      'hint',
      '',
      'hint',
      'hint',
      'run',
    );
    assert.deepEqual(
      [...transcript.matchAll(/Your program is now:? (.*)/g)].map((match) => match[1]),
      ['Right Down', 'Right Up', 'empty.', 'Right', 'Right Down', 'Right Down Right'],
    );
    assert.match(transcript, /nothing to undo[^]*Congratulations/);
  });

  it('says why a map cannot be won', () => {
    const transcript = play(['play', 'cut.map'], 'check', 'solve');
    assert.match(
      transcript,
      /not solvable\.\n.*star at row 1, column 5 is cut off[^]*best that can be done.*\nRight\n/,
    );
  });

  it('makes a fresh map, and saves it with a program, over no older file', () => {
    const transcript = play(
      [],
      'generate',
      'check',
      'new loop 7',
      'hint',
      'save a.kdbl',
      'save map.txt',
      'save a.map',
      'save a.kdbl',
    );
    assert.match(transcript, /The map is solvable[^]*Save the map first[^]*already a file/);
    assert.equal(readFileSync(join(cwd, 'map.txt'), 'utf8'), ZIGZAG);
    assert.match(kodable(cwd, ['run', 'a.kdbl']).stdout, /^Not there yet/);
  });

  it('loads a program with its map, or onto the map in play', () => {
    const saved = play(['play', 'map.txt'], 'play', 'Right Down Right', '', 'save w.kdbl', 'new', 'load w.kdbl', 'run');
    assert.match(saved, /Your program is now: Right Down Right\nType run/);
    assert.equal(count(saved, WIN), 2);
    assert.equal(count(play(['play', 'w.kdbl'], 'run', 'load bare.kdbl', 'run'), WIN), 2);
    assert.match(kodable(cwd, ['solve', 'w.kdbl']).stderr, /^w.kdbl:1:1: error: This is a program, not a map[^\n]*\n$/);
  });

  it('always has a way out of a Function with no moves', () => {
    const after = (...lines: string[]) => play(['play', 'map.txt'], 'play', 'Function', ...lines);
    assert.equal(count(after('', 'play Right Down Right', ''), WIN), 1);
    const refused = after('new', 'undo', 'Right Down Right', '');
    assert.match(refused, /with Right Down Right\nOr type undo[^]*You win/);
    assert.doesNotMatch(refused, /empty line first/);
    assert.equal(count(after('with Up Up Up', '', 'undo', 'run', 'with Right Down Right', ''), WIN), 1);
  });

  it('runs nothing if the input ends before the empty line', () => {
    assert.match(
      play(['play', 'map.txt'], 'play', 'Right Down Right'),
      /Next direction: \nThe directions were not run/,
    );
  });

  it('refuses to start on a map that it cannot read', () =>
    assert.equal(kodable(cwd, ['play', 'ragged.map']).status, 2));

  itWithSignals('ends cleanly on Ctrl+C', async () => {
    const game = start(cwd, []);
    await game.sees(/> $/);
    game.child.kill('SIGINT');
    const { status, stdout, stderr } = await game.ended;
    assert.deepEqual([status, stdout.endsWith('Goodbye!\n'), stderr], [0, true, '']);
  });

  it('ends cleanly when its reader goes away', async () => {
    const game = start(cwd, ['play', 'map.txt']);
    await game.sees(/> $/);
    game.child.stdout.destroy();
    game.child.stdin.write('help\n');
    const { status, stderr } = await game.ended;
    assert.deepEqual([status, stderr], [0, '']);
  });

  describe('on a terminal', () => {
    const terminal = pretendTerminal('stdin', 'stdout');
    const withColour = (value: string) => [
      ...terminal,
      '--import',
      `data:text/javascript,process.env.NO_COLOR='${value}'`,
    ];

    it('has completion, history, colour and one animated board', async () => {
      const game = start(cwd, [], withColour(''));
      await game.sees(/> /);
      game.child.stdin.write('load ma\t');
      await game.sees(/load map\.txt|p\.txt$/);
      game.child.stdin.write('\rplay\rRight\rDown\r\x1b[A\x1b[A\r\r');
      await game.sees(/Congratulations[^]*> /);
      game.child.stdin.write('\x03');
      const { status, stdout } = await game.ended;
      assert.equal(status, 0);
      assert.ok(stdout.includes('48;5;'), 'colour');
      assert.equal(count(stdout, '\x1b[5A'), 4, 'each frame after the first goes back over it');
    });

    it('respects NO_COLOR, and ends on Ctrl+D', async () => {
      const game = start(cwd, ['play', 'map.txt'], withColour('1'));
      game.child.stdin.write('play\rUp\r\r\x04');
      const { status, stdout } = await game.ended;
      assert.equal(status, 0);
      assert.match(stdout, /cannot move to the Up[^]*Goodbye/);
      assert.doesNotMatch(stdout, /\[[\d;]*m/);
    });
  });
});
