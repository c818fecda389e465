import fc from 'fast-check';
import { DIRECTIONS } from '../../engine/common/grid';
import { createMap } from '../../engine/kodable/map/map';
import { COLOURS, Tile } from '../../engine/kodable/map/tiles';
import { tokenReader } from '../../engine/kodable/program/lexer';
import { printProgram } from '../../engine/kodable/program/print';
import { CALL, loop, move, type Program } from '../../engine/kodable/program/program';

const anyMove = fc.tuple(fc.constantFrom(...DIRECTIONS), fc.option(fc.constantFrom(...COLOURS), { freq: 2 }));
/** Few kinds of move, so that patterns to fold and extract turn up. */
const commonMove = fc.constantFrom(move('Right'), move('Up'), move('Right'), move('Down', 'p'));

function programsOf(moves) {
  const loops = fc.tuple(fc.nat(5), moves, moves).map(([count, a, b]) => loop(count, a as never, b as never));
  const instructions = fc.array(fc.oneof(moves, moves, moves, moves, loops, fc.constant(CALL)), {
    maxLength: 14,
    size: 'max',
  });
  return fc
    .tuple(instructions, fc.option(fc.tuple(moves, moves, moves), { freq: 2 }))
    .map(
      ([all, definition]) =>
        ({ instructions: all.filter((node) => definition || node !== CALL), definition }) as Program,
    );
}

export const programs = fc.oneof(programsOf(anyMove.map((parts) => move(...parts))), programsOf(commonMove));

/** A valid program, with odd spacing, letter case and comments between its tokens. */
export const untidyPrograms = fc
  .tuple(
    programs,
    fc.constantFrom(
      '',
      'load "a b.map"',
      'LOAD \'say "hi".map\' ',
      'load bare.map\n',
      '\ufeff// top\n\n\nload “a.map”',
    ),
    fc.array(fc.constantFrom('', '', '', ' ', ' ', '\n', '\t', '\u00a0', '\n\n\n', ' // note \n', '#Up\n'), {
      minLength: 1,
    }),
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.boolean(),
  )
  .map(([program, load, gaps, lineEnding, isLower]) => {
    const tokens = printProgram(program).match(/\w+|\S/g) ?? [];
    const gapAfter = (index) =>
      gaps[index % gaps.length] || (/^\w+$/.test(tokens[index] + (tokens[index + 1] ?? '.')) ? ' ' : '');
    const code = tokens.map((token, index) => (isLower ? token.toLowerCase() : token) + gapAfter(index)).join('');
    return { program, text: (load + code).replaceAll('\n', lineEnding) };
  });

export const maps = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 5 }))
  .filter(([width, height]) => width * height > 1)
  .chain(([width, height]) =>
    fc
      .tuple(
        fc.array(fc.nat(Tile.Bonus), { minLength: width * height, maxLength: width * height }),
        fc.uniqueArray(fc.nat(width * height - 1), { minLength: 2, maxLength: 2 }),
        fc.record({ title: fc.constantFrom(null, 'Zig // zag 😀', '0x00000000'), boxLimit: fc.option(fc.nat(99)) }),
      )
      .map(([tiles, [start, target], header]) => {
        [tiles[start], tiles[target]] = [Tile.Start, Tile.Target];
        return createMap({ width, height, tiles: Uint8Array.from(tiles) }, header);
      }),
  );

const soupOf = (pieces: string[]) =>
  fc.oneof(
    fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((parts) => parts.join('')),
    fc.string({ unit: 'binary', maxLength: 40 }),
  );

const ODDITIES = [' ', ' ', '\n', '\r\n', '\r', ',', '//', '#', '😀', '\ufeff', '\u00a0', '\ud83d', '\0', '\u2028'];

export const programSoup = soupOf([
  ...'Right Down up Rigth Loop Loop{2}{ Cond Cond{p}{ Function with load { } { } ( ) p pink 3 7 -1 " “ \''.split(' '),
  ...ODDITIES,
]);

export const mapSoup = soupOf([...'--**poyb@@tte01567—–x.;', '// boxes: 3', 'title: ', 'Level', ...ODDITIES]);

const SLIPS = [
  ...'{ } ( ) , ; " “ \' / /* */ ? ｛ ｝ ， ٣ 7 → ⬇\ufe0f x Rigth Lo Up Loop Cond Function with load'.split(' '),
  ...['', '', ' ', '\n', ' my note '],
];

/** A program with a few slips in its code, and comments that can be told apart: `// note1`, `# note2`. */
export const damagedPrograms = fc
  .tuple(
    programs,
    fc.constantFrom('', '', 'load "a.map" ', 'load a.map '),
    fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(2), fc.constantFrom(...SLIPS)), { maxLength: 3 }),
    fc.array(fc.tuple(fc.nat(), fc.constantFrom(' // ', ' # ')), { minLength: 1, maxLength: 5 }),
  )
  .map(([program, load, slips, notes]) => {
    const tokens: string[] = `${load}${printProgram(program)} `.match(/"[^"]*"|[\w.]+|./g);
    for (const [place, at, cut, slip] of slips) {
      const token = tokens[place % tokens.length];
      const start = at % (token.length + 1);
      tokens[place % tokens.length] = token.slice(0, start) + slip + token.slice(start + cut);
    }
    notes.forEach(([place, mark], index) => (tokens[place % tokens.length] += `${mark}note${index}\n`));
    return tokens.join('');
  });

export function commentsOf(text: string): string[] {
  const comments = [];
  const next = tokenReader(text);
  for (let token = next(); token.kind !== 'end'; token = next()) {
    if (token.kind === 'comment') comments.push(token.text.trimEnd());
  }
  return comments;
}
