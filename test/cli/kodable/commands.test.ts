import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../../engine/kodable/run/run';
import { caseMap, casePath, caseText, mapOf, programOf } from '../../support/cases';
import { kodable, kodableJson } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { slowMap } from '../../support/slow-map';
import { itWithSignals, pretendTerminal, start, ZIGZAG } from './support';

describe('the command line', () => {
  const cwd = folderWith({
    'a.map': ZIGZAG,
    'a.kdbl': 'Right Down Right',
    'work/wrong.kdbl': 'load "../a.map"\r\nRight Up // hm\r\n',
    'typo.kdbl': 'load a.map\nRight Dwon',
    'alone.kdbl': 'Right',
    'unclosed.kdbl': 'load "a.map\nRight',
    'cut.map': '@-t*b',
    'ragged.map': '@-t\n**\n***',
    'tight.map': `// boxes: 2\n${ZIGZAG}`,
    'classic.map': caseText('maps', 'classic.map'),
    'stairs.map': caseText('maps', 'stairs.map'),
    'conditional.map': caseText('maps', 'conditional.map'),
    'slow.map': slowMap(),
  });
  const placesOf = (json) => json.problems.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`);

  describe('run', () => {
    it('reports a win', () => {
      const json = { outcome: 'won', bonuses: 1, row: 3, column: 3, boxes: 3, problems: [] };
      assert.deepEqual(kodableJson(cwd, ['run', 'a.kdbl']), { status: 0, json });
    });

    it('points at the failing move, on the map that the program loads', () => {
      const { status, stdout, stderr } = kodable(cwd, ['run', 'work/wrong.kdbl']);
      assert.deepEqual([status, stdout], [1, 'Blocked · 0/1 star · 2 boxes\n']);
      assert.match(stderr, /^work\/wrong.kdbl:2:7: error: The ball can't roll Up/);
    });

    it('lets --map beat the load line, and counts too many boxes as no', () => {
      const { status, json } = kodableJson(cwd, ['run', 'a.kdbl', '--map', 'tight.map']);
      assert.deepEqual([status, json.outcome], [1, 'too-many-boxes']);
    });

    it('calls bad input invalid, and says where it is', () => {
      for (const [args, place] of [
        [['typo.kdbl'], 'typo.kdbl:2:7 unknown-word'],
        [['alone.kdbl'], 'alone.kdbl:1:1 missing-map'],
        [['a.kdbl', '--map', 'ragged.map'], 'ragged.map:2:1 row-length'],
        [['nothing.kdbl'], 'nothing.kdbl:1:1 unreadable-file'],
        [['work'], 'work:1:1 unreadable-file'],
      ] as const) {
        const { status, json } = kodableJson(cwd, ['run', ...args]);
        assert.deepEqual([status, json.outcome, json.boxes, placesOf(json)], [2, 'invalid', null, [place]]);
      }
    });

    it('reads UTF-16 files', () => {
      const files = [casePath('untidy', 'function-utf16.kdbl'), '--map', casePath('maps', 'function.map')];
      assert.equal(kodableJson(cwd, ['run', ...files]).json.outcome, 'won');
    });
  });

  describe('solve', () => {
    it('prints only the program on standard output', () => {
      const { status, stdout, stderr } = kodable(cwd, ['solve', 'classic.map']);
      assert.deepEqual([status, stderr], [0, '10 boxes. No program is shorter.\n']);
      assert.equal(run(caseMap('classic'), programOf(stdout)).outcome, 'won');
    });

    it('proves the shortest program without what is ruled out', () => {
      const { status, stdout, stderr } = kodable(cwd, ['solve', 'stairs.map', '--without', 'Loop, function']);
      assert.deepEqual([status, stderr], [0, '14 boxes. No program without Loop or Function is shorter.\n']);
      assert.doesNotMatch(stdout, /Loop|Function/);
      const { json } = kodableJson(cwd, ['solve', 'stairs.map', '--without', 'loops', '--without', 'function']);
      assert.deepEqual([json.boxes, json.atLeast, json.optimal], [14, 14, true]);
      assert.match(kodable(cwd, ['solve', 'stairs.map', '--without', 'loops,stars']).stderr, /loops, function, conds/);
    });

    it('blames the lack of a Cond only where one would win', () => {
      const whyNot = (map: string) => {
        const { status, json } = kodableJson(cwd, ['solve', map, '--without', 'conds']);
        return [status, json.solvable, json.atLeast, json.problems[0].code];
      };
      assert.deepEqual(whyNot('conditional.map'), [1, false, null, 'needs-cond']);
      assert.deepEqual(whyNot('cut.map'), [1, false, null, 'bonus-cut-off']);
    });

    it('offers the best effort on a map that cannot be won', () => {
      const { status, json } = kodableJson(cwd, ['solve', 'cut.map']);
      assert.deepEqual([status, json.solvable, json.program], [1, false, null]);
      assert.deepEqual(json.bestEffort, { bonuses: 0, program: 'Right', boxes: 1, optimal: true });
    });

    itWithSignals('keeps the best so far on Ctrl+C, and does not call it minimal', async () => {
      const solving = start(cwd, ['solve', 'slow.map', '--json', '--time-limit', '100'], pretendTerminal('stderr'));
      await solving.sees(/boxes so far/, 'stderr');
      solving.child.kill('SIGINT');
      const { status, stdout } = await solving.ended;
      const { program, optimal, atLeast, boxes } = JSON.parse(stdout);
      assert.ok(atLeast >= 1 && atLeast < boxes);
      assert.deepEqual([status, optimal, run(mapOf(slowMap()), programOf(program)).outcome], [0, false, 'won']);
    });
  });

  describe('check', () => {
    it('says why a map cannot be won', () => {
      const { status, json } = kodableJson(cwd, ['check', 'cut.map']);
      assert.deepEqual([status, json.solvable, placesOf(json)], [1, false, ['cut.map:1:5 bonus-cut-off']]);
    });

    it('only warns of a limit below par', () => {
      const { status, json } = kodableJson(cwd, ['check', 'tight.map']);
      assert.deepEqual([status, json.solvable, placesOf(json)], [0, true, ['tight.map:1:1 limit-below-par']]);
      assert.match(kodable(cwd, ['check', 'tight.map']).stdout, /^Solvable, but not within its limit of \d box/m);
    });

    it('has no answer for a broken map', () => {
      const { status, json } = kodableJson(cwd, ['check', 'ragged.map']);
      assert.deepEqual([status, json.solvable], [2, null]);
    });
  });

  describe('hint', () => {
    it('gives the whole text with the hint applied, and leaves the file alone', () => {
      const { status, json } = kodableJson(cwd, ['hint', 'work/wrong.kdbl']);
      assert.deepEqual([status, json.program], [0, 'load "../a.map"\r\nRight Down // hm\r\n']);
      assert.match(json.message, /^Take away Up at the end\. Next comes Down\./);
      assert.match(readFileSync(join(cwd, 'work/wrong.kdbl'), 'utf8'), /Right Up/);
    });

    it('copes with a syntax error, but not with a map that is not named', () => {
      assert.equal(kodableJson(cwd, ['hint', 'typo.kdbl']).json.program, 'load a.map\nRight Down');
      const { status, json } = kodableJson(cwd, ['hint', 'unclosed.kdbl']);
      assert.deepEqual([status, json.program, placesOf(json)], [2, null, ['unclosed.kdbl:1:6 missing-quote']]);
    });

    it('changes nothing on a map that cannot be won', () => {
      const { status, json } = kodableJson(cwd, ['hint', 'a.kdbl', '--map', 'cut.map']);
      assert.deepEqual([status, json.program], [1, 'Right Down Right']);
    });
  });

  describe('in general', () => {
    it('has help', () => {
      const { status, stdout } = kodable(cwd, ['--help']);
      assert.equal(status, 0);
      for (const name of ['run', 'solve', 'check', 'hint', 'grade', 'play'])
        assert.match(stdout, RegExp(`^  ${name} `, 'm'));
      assert.match(kodable(cwd, ['grade', '--help']).stdout, /--maps <folder>/);
    });

    it('suggests a command for a mistyped one, and does not start the game', () => {
      const { status, stdout, stderr } = kodable(cwd, ['slove', 'a.map']);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, /Did you mean solve\?/);
    });

    it('reports wrong usage as JSON when JSON is asked for', () => {
      for (const args of [['run'], ['solve', 'a.map', '--time-limit', '0'], ['grade', '.', '--csv']]) {
        const { status, json } = kodableJson(cwd, args);
        assert.deepEqual([status, json.problems[0].code], [2, 'usage']);
      }
    });

    it('keeps its status and its silence when the pipe is closed', async () => {
      const running = start(cwd, ['run', 'a.kdbl', '--map', 'tight.map', '--json']);
      running.child.stdout.destroy();
      assert.deepEqual(await running.ended, { status: 1, stdout: '', stderr: '' });
    });
  });
});
