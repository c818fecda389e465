import assert from 'node:assert/strict';
import { describeSurroundings, narrateEdit, nextLandmark, parseBoxes, parseMap } from '../../../engine/kodable';

describe('a map and its boxes in words', () => {
  it('names the first things of a crowded way, and nothing past the grass', () => {
    const { map } = parseMap('@bbbbbbb-*t\n-**********');
    assert.equal(
      describeSurroundings(map, map.start),
      'On start at row 1, column 1. Right: 8 tiles of path, with star 1 away, star 2 away, star 3 away, star 4 away, ' +
        'star 5 away and 2 more further on. Down: 1 tile of path. No path Up or Left.',
    );
    assert.deepEqual([nextLandmark(map, 7, 'Right'), nextLandmark(map, 8, 'Right')], [8, 8]);
  });

  for (const [before, after, words] of [
    ['Up Up', 'Up Up Up', 'Added Up. That makes 3 of 9 boxes.'],
    ['Up Left Down', 'Up Down', 'Removed Left. That makes 2 of 9 boxes.'],
    ['Up Left', 'Up Cond{o}{Left}', 'Changed Left to Left on orange. That makes 2 of 9 boxes.'],
    ['', 'Loop{2}{??,??}', 'Added Loop. That makes 3 of 9 boxes.'],
    ['Loop{2}{??,??}', 'Loop{2}{Up,??}', 'Added Up. That makes 3 of 9 boxes.'],
    ['', 'Up Down '.repeat(4), 'The program has changed. That makes 8 of 9 boxes.'],
    ['Up', '// Go!\nUp', null],
  ])
    it(`tells of ${JSON.stringify(before)} becoming ${JSON.stringify(after)}`, () =>
      assert.equal(narrateEdit(parseBoxes(before), parseBoxes(after), 9), words));
});
