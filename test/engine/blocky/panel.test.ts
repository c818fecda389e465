import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readLook } from '../../../art/blocky/look';
import { frameOf } from '../../../art/blocky/motion';
import manifest from '../../../client/blocky/blocky.contributes.json';
import { COLOUR_NAMES, COLOURS, transform } from '../../../engine/blocky/board/block';
import { AT_ROOT, bigger, moved, pickedBy, smaller, tapped } from '../../../engine/blocky/board/picking';
import { blocksOf, CHILD_X, CHILD_Y } from '../../../engine/blocky/board/squares';
import { describeBlock, describeResult, namesOf } from '../../../engine/blocky/describe';
import { editGame, movesToRedo } from '../../../engine/blocky/file/edits';
import { printGame, printMove, printPath } from '../../../engine/blocky/file/print';
import { DEFAULT_SETTINGS, newGame, PASS } from '../../../engine/blocky/game';
import { hintMove } from '../../../engine/blocky/players/computer';
import { DIRECTIONS } from '../../../engine/common/grid';
import { applyEdits } from '../../../engine/common/text';
import { holds } from '../../support/property';
import { anyGame, gameOf, HEADER, positionOf } from './support';

const edited = (text: string, change, basis = text) => applyEdits(text, editGame(text, { basis, change }));

describe("Blocky: the panel's edits", () => {
  it('change only the text that they were chosen for, whatever its line ends', () => {
    for (const newer of [`${HEADER}pass\n`, HEADER.replace('seed: 7', 'seed: 8'), `${HEADER}// note`]) {
      assert.equal(edited(newer, [PASS], HEADER), newer);
      assert.equal(edited(newer, 'undo', `${HEADER}swap-h 2\n`), newer);
    }
    const windows = HEADER.replaceAll('\n', '\r\n');
    assert.equal(edited(windows, [PASS, PASS], HEADER), `${windows}pass\r\npass\r\n`);
  });

  it('redo each undo, in turn', () => {
    holds(
      fc.property(anyGame, (game) => {
        const texts = [printGame(game)];
        for (let text; (text = edited(texts[0], 'undo')) !== texts[0];) texts.unshift(text);
        const redone = texts.map((text) => edited(text, movesToRedo(gameOf(text), game)));
        assert.deepEqual(redone, [...texts.slice(1), texts.at(-1)]);
      }),
    );
  });

  it('have nothing to redo once the game has gone another way', () => {
    const undone = gameOf(`${HEADER}swap-h 2.1\npass\npass`);
    assert.deepEqual(movesToRedo(gameOf(HEADER), undone).map(printMove), ['swap-h 2.1', 'pass']);
    assert.deepEqual(movesToRedo(gameOf(`${HEADER}swap-h 2`), undone), []);
    assert.deepEqual(movesToRedo(gameOf(HEADER.replace('seed: 7', 'seed: 8')), undone), []);
  });
});

describe('Blocky: picking a block', () => {
  const board = positionOf(HEADER);
  const pathOf = (pointer) => printPath(pickedBy(board, pointer).path);

  it('goes deeper with each tap, and then back to the root', () => {
    let pointer = AT_ROOT;
    assert.deepEqual(
      [1, 2, 3].map(() => pathOf((pointer = tapped(board, pointer, 1, 2)))),
      ['2', '2.0', 'root'],
    );
  });

  it('keeps its level across a solid block, and stops at the edge', () => {
    let pointer = { x: 1, y: 3, level: 2 };
    const walk = (['Right', 'Right', 'Left', 'Up', 'Up'] as const).map((way) =>
      pathOf((pointer = moved(board, pointer, way))),
    );
    assert.deepEqual(walk, ['3', '3', '2.3', '2.0', '1']);
  });

  it('reaches every block by keys', () => {
    holds(
      fc.property(fc.nat(), (seed) => {
        const game = newGame({ depth: 3, seed, turns: 1 }, ['human']);
        const reached = new Map([['0,0,0', AT_ROOT]]);
        for (const from of reached.values()) {
          const nexts = [bigger(game, from), smaller(game, from), ...DIRECTIONS.map((way) => moved(game, from, way))];
          for (const next of nexts) if (next) reached.set([next.x, next.y, next.level].join(), next);
        }
        const paths = new Set([...reached.values()].map((pointer) => printPath(pickedBy(game, pointer).path)));
        assert.equal(paths.size, blocksOf(game.board, 3).length);
      }),
    );
  });

  it('says what the block holds', () => {
    assert.equal(
      describeBlock(pickedBy(board, { x: 0, y: 3, level: 1 })),
      '2 by 2, from row 3, column 1, with 2 red, 1 blue and 1 yellow',
    );
  });
});

describe('Blocky: what the panel shows', () => {
  it('names players apart, and tells a tie', () => {
    const { players } = newGame(DEFAULT_SETTINGS, ['expert', 'human', 'expert', 'smart:2']);
    assert.deepEqual(namesOf(players), ['Expert A', 'You', 'Expert B', 'Smart 2']);
    const tie = 'turns: 1\nplayer: random blob r\nplayer: human blob g\nboard: (r g b y)\npass\npass';
    assert.equal(describeResult(positionOf(tie)), 'Random and you share the win!');
  });

  it('hints the same smash whatever the seed would draw', () => {
    const game = gameOf('depth: 3\nplayer: human blob r\nplayer: expert blob b\nboard: (b b b g)');
    const hints = [1, 2, 3, 4].map((seed) => printMove(hintMove({ ...game, seed })));
    assert.match(hints[0], /^smash/);
    assert.equal(new Set(hints).size, 1);
  });

  it('ends a swap with each quarter where the rules put it', () => {
    for (const kind of ['swap-h', 'swap-v'] as const) {
      for (const { child, x, y } of frameOf(kind, 1).quarters) {
        const place = transform(COLOURS, kind).indexOf(COLOURS[child]);
        assert.deepEqual([x > 0, y > 0].map(Number), [CHILD_X[place], CHILD_Y[place]]);
      }
    }
  });

  it("uses the manifest's default for a colour that isn't one", () => {
    const defaults = readLook(undefined).colours;
    const { colours } = readLook({ colours: { red: 'url(x)', green: 5, blue: '#08F' } });
    assert.deepEqual(colours, { ...defaults, b: '#0088FF' });
    for (const colour of COLOURS) {
      assert.equal(
        manifest.configuration.properties[`kodable.blocky.colours.${COLOUR_NAMES[colour]}`].default,
        defaults[colour],
      );
    }
  });
});
