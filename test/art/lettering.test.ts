import assert from 'node:assert/strict';
import { emsOf, piecesOf } from '../../art/common/lettering';

describe('text in a picture', () => {
  it('breaks only at spaces in a script that has them', () => {
    assert.deepEqual(piecesOf('Use  Loop{2}{Up,Up} twice.'), ['Use  ', 'Loop{2}{Up,Up} ', 'twice.']);
  });

  it('breaks Chinese and Thai between words, and keeps punctuation with its word', () => {
    assert.deepEqual(piecesOf('循环（Loop）：“方向”。地图'), ['循环', '（Loop）：', '“方向”。', '地图']);
    assert.deepEqual(piecesOf('ภาษาไทย'), ['ภาษา', 'ไทย']);
  });

  it('gives Chinese punctuation the room of a letter', () => {
    assert.equal(emsOf('：（）“”；、。', {}), emsOf('一二三四五六七八', {}));
  });
});
