import assert from 'node:assert/strict';
import { createProfile, deleteProfile, profilesOf, recordWin, tableOf } from '../../../engine/caves/progress';
import { readRecord, writeRecord } from '../../../engine/caves/stored/records';
import { gameOf, play } from './support';

const LEVELS = ['one', 'two', 'three'];
const ada = createProfile([], ' Ada ', { id: 'ada', at: 1 });
const bo = createProfile([ada], '<b>Bo</b>', { id: 'bo', at: 2 });
const win = (id, at, score, level = 'one') => ({ kind: 'win', id, at, profile: 'ada', name: 'Ada', level, score });
const highest = (...records) => profilesOf([ada, bo, ...records], LEVELS).map(({ highestLevel }) => highestLevel);
const [profile] = profilesOf([ada], LEVELS);

describe('Caves: profiles and tables', () => {
  it('keeps names as text', () =>
    assert.deepEqual(
      profilesOf([bo, ada], LEVELS).map(({ name }) => name),
      ['Ada', '<b>Bo</b>'],
    ));

  it('refuses a name that is empty, long, unprintable or taken', () => {
    for (const [name, why] of [
      [' ', /Type a name/],
      ['x'.repeat(25), /too long/],
      ['a\x1b', /shown/],
      ['ADA', /already/],
    ]) {
      assert.match(createProfile([ada], name, { id: 'new', at: 3 }), why);
    }
  });

  it('unlocks the next level for the winner alone, and a replay takes nothing away', () => {
    assert.deepEqual(highest(), [1, 1]);
    assert.deepEqual(highest(win('a', 3, 0)), [2, 1]);
    assert.deepEqual(highest(win('a', 3, 5, 'two'), win('b', 4, 5)), [3, 1]);
    assert.deepEqual(highest(win('a', 3, 5, 'three')), [3, 1]);
  });

  it('records only a win on an unlocked level', () => {
    const record = (level, keys) =>
      recordWin([ada], LEVELS, { profile, level, game: play(gameOf('S E'), keys) }, { id: 'w', at: 9 });
    assert.deepEqual([record('one', 'R'), record('one', '.'), record('two', 'R')], [win('w', 9, 119), null, null]);
  });

  it('deletes a profile, frees its name and keeps its scores', () => {
    const records = [ada, win('a', 3, 5), deleteProfile(profile, { id: 'gone', at: 4 })];
    assert.deepEqual(profilesOf(records, LEVELS), []);
    records.push(createProfile(records, 'Ada', { id: 'again', at: 5 }));
    assert.equal(profilesOf(records, LEVELS)[0].highestLevel, 1);
    assert.equal(tableOf(records, 'one')[0].name, 'Ada');
  });

  it('lists the ten best, the earlier ahead on a tie, however the records were read', () => {
    const wins = [...'lkjihgfedcba'].map((id, at) => win(id, at, id === 'a' ? 9 : 5));
    for (const records of [wins, wins.toReversed(), [...wins, ...wins, win('z', 0, 99, 'two')]]) {
      assert.equal(
        tableOf(records, 'one')
          .map(({ id }) => id)
          .join(''),
        'alkjihgfed',
      );
    }
  });

  it('keeps the earlier entry ahead when the clock is put back', () => {
    const first = win('z', 500, 119);
    const second = recordWin(
      [first],
      LEVELS,
      { profile, level: 'one', game: play(gameOf('S E'), 'R') },
      { id: 'a', at: 7 },
    );
    assert.deepEqual(tableOf([second, first], 'one'), [first, second]);
  });

  it('reads back each kind of record, and reports a damaged or newer one', () => {
    for (const record of [bo, win('a', 3, 5), deleteProfile(profile, { id: 'gone', at: 4 })]) {
      const text = writeRecord(record);
      assert.deepEqual(readRecord(text).value, record);
      assert.equal(readRecord(text.replace('"version": 1', '"version": 2')).problem.code, 'newer-record');
      for (const field of Object.keys(record))
        assert.equal(readRecord(text.replace(`"${field}":`, '"x":')).problem.code, 'damaged-record');
    }
  });
});
