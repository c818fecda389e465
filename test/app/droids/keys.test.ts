import assert from 'node:assert/strict';
import { DEFAULT_KEYS, readKeys, withKey } from '../../../app/droids/keys';

describe("DroidCo players' keys", () => {
  it('takes defaults for what is missing or odd', () => {
    for (const setting of [undefined, null, 7, 'q', { red: null }, { red: { move: 'Tab', hack: 4, skip: ' ' } }])
      assert.deepEqual(readKeys(setting), DEFAULT_KEYS);
  });

  it('never gives one key to two buttons', () => {
    const { red, blue } = readKeys({ blue: { move: 'Q', hack: 'q', up: 'arrowup' } });
    assert.deepEqual([red.move, blue.move, blue.hack, blue.up], ['', 'q', 'p', 'ArrowUp']);
    const swapped = withKey(DEFAULT_KEYS, 'red', 'move', 'u');
    assert.deepEqual([swapped.red.move, swapped.blue.move], ['u', 'q']);
    assert.deepEqual(readKeys(swapped), swapped);
  });
});
