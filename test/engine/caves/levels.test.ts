import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseCave } from '../../../engine/caves/cave/parse';
import { Tile, TILES } from '../../../engine/caves/cave/tiles';
import { Game } from '../../../engine/caves/game/game';
import { ROOT } from '../../support/cases';
import { play } from './support';
import wins from './wins.json';

const FOLDER = join(ROOT, 'examples', 'caves');
const levels = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.cave'))
  .map((file) => ({ file, ...parseCave(readFileSync(join(FOLDER, file), 'utf8')) }));

describe('Caves: levels', () => {
  it('are at least ten, and use every tile', () => {
    assert.ok(levels.length >= 10);
    const unused = TILES.filter((_, tile) => !levels.some(({ cave }) => cave.tiles.includes(tile)));
    assert.deepEqual(unused, [TILES[Tile.Explosion]]);
  });

  for (const { file, cave, problems } of levels) {
    it(`${file} is won by its recorded keys, with half of the time to spare`, () => {
      assert.deepEqual(problems, []);
      assert.notEqual(cave.settings.title, '');
      const game = play(new Game(cave), wins[file].keys);
      assert.deepEqual([game.state, game.score], ['won', wins[file].score]);
      assert.ok(game.secondsLeft >= cave.settings.time / 2);
    });

    it(`${file} leaves ten seconds to look around`, () => assert.equal(play(new Game(cave), 167).state, 'playing'));
  }
});
