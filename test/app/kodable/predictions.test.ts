import assert from 'node:assert/strict';
import { Predictions } from '../../../app/kodable/predictions';

describe('Predict first', () => {
  const attempt = { program: 'Right', map: '@t' };

  it('releases only the program that was played, however its URI is spelt', () => {
    const predictions = new Predictions();
    predictions.release('file:///C:/a.kdbl', attempt);
    assert.ok(predictions.isReleased('file:///c%3A/a.kdbl', { ...attempt }));
    assert.ok(!predictions.isReleased('file:///C:/b.kdbl', attempt));
  });

  for (const changed of ['program', 'map']) {
    it(`holds the run back after a change to the ${changed}, even one that is undone`, () => {
      const predictions = new Predictions();
      predictions.release('memory:/a.kdbl', attempt);
      assert.ok(!predictions.isReleased('memory:/a.kdbl', { ...attempt, [changed]: '' }));
      assert.ok(!predictions.isReleased('memory:/a.kdbl', attempt));
    });
  }
});
