import assert from 'node:assert/strict';
import { wholeArea } from '../../art/common/geometry';
import { roundedOutline } from '../../art/common/outline';
import { pickupsOf, poseAt } from '../../art/kodable/motion';
import { layOutTrail, strokeNear } from '../../art/kodable/trail-layout';
import { worksheetOf } from '../../art/kodable/worksheet/sheet';
import { run } from '../../engine/kodable/run/run';
import { mapOf, programOf } from '../support/cases';

describe('Kodable: drawing', () => {
  const outlineOf = (...rows: string[]) =>
    roundedOutline(wholeArea({ width: rows[0].length, height: rows.length }), (x, y) => rows[y][x] === '#', 0.25);
  const shape = (path: string) => ({ loops: path.split('M').length - 1, corners: path.split('Q').length - 1 });

  it('outlines bends, holes and tiles that touch only at a corner', () => {
    assert.deepEqual(shape(outlineOf('##', '#.')), { loops: 1, corners: 6 });
    assert.deepEqual(shape(outlineOf('###', '#.#', '###')), { loops: 2, corners: 8 });
    assert.deepEqual(shape(outlineOf('#.', '.#')), { loops: 2, corners: 8 });
  });

  it('gives each pass over the same ground its own lane, which a click can pick', () => {
    const map = mapOf('@---\n***-\nt***');
    const strokes = layOutTrail(map, run(map, programOf('Right Left Right Down')).segments);
    assert.deepEqual(
      strokes.map(({ lane }) => lane),
      [0, 1, 2, 0],
    );
    assert.deepEqual(
      [0.5, 0.7, 0.3, 2.5].map((y) => strokeNear(strokes, { x: 2, y }, 0.4)?.step),
      [0, 1, 2, undefined],
    );
  });

  it('draws a long run in bounded space', () => {
    const map = mapOf('@--*t');
    assert.equal(layOutTrail(map, run(map, programOf('Loop{5}{Right,Left} '.repeat(1000))).segments).length, 5);
  });

  it('leaves the map room on a worksheet that is full of words and boxes', () => {
    const map = { ...mapOf('@----t'), boxLimit: 60 };
    const starter = `// ${'Roll the ball to the flag. '.repeat(30)}\n${'Right\n'.repeat(14)}Function\nwith Right Up Down`;
    const svg = worksheetOf({ title: 'Full', map, starter, answer: { kind: 'no-answer' } });
    assert.match(svg, /scale\(64\.0+\)/);
    assert.equal(svg.match(/class="box"/g)?.length, 18 + 60);
  });

  it('pops a star as the ball touches it, and ends each move upright', () => {
    const map = mapOf('@--b----t');
    const trace = run(map, programOf('Right'));
    const [{ position }] = pickupsOf(map, trace);
    assert.ok(Math.abs(poseAt(map, trace, position).at.x - 3.1) < 1e-9);
    assert.ok(Math.abs(poseAt(map, trace, 0.99999).spin - 720) < 0.01);
  });
});
