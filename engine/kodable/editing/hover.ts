import { lastAtMost, type Span, touches } from '../../common/text';
import { t, tList } from '../../common/translation';
import { capitalised } from '../../common/words';
import { type MapLayout, spanOfTile, tileIndexAt, UNKNOWN_TILE } from '../map/layout';
import type { GameMap } from '../map/map';
import { placeText, tileText, wayText } from '../map/names';
import { colourOfTile, Tile } from '../map/tiles';
import { commentsIn } from '../program/lexer';
import { printDefinition, printInstruction } from '../program/print';
import { boxesOfInstruction, DEFINITION_MOVES, type Origin } from '../program/program';
import { type InstructionSyntax, moveAt, type ParsedProgram } from '../program/syntax';
import { boxesText, explainRun } from '../run/explain';
import { isWin, type Segment, type Trace } from '../run/run';
import { meaningOf, meaningOfWord } from './meaning';

export interface Hover {
  readonly span: Span;
  readonly markdown: string;
}

export interface Run {
  readonly map: GameMap;
  readonly trace: Trace;
}

const MOST_TURNS_SHOWN = 6;
const MOST_STARS_SHOWN = 3;

/** Of two that touch, the one that begins at the offset. */
const nodeAt = <Node extends InstructionSyntax>(nodes: readonly Node[], offset: number): Node | undefined =>
  nodes.findLast(({ span }) => touches(span, offset));

function isInComment(text: string, { load }: ParsedProgram, offset: number): boolean {
  const lineStart = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  const start = Math.max(lineStart, load?.span.end ?? 0);
  return commentsIn(text, { start, end: offset + (text[offset] === '/' ? 2 : 1) }).length > 0;
}

/** What the instruction at an offset means, and with a run, what it did. */
export function hoverProgram(text: string, program: ParsedProgram, offset: number, run: Run | null): Hover | null {
  const { load, definition, definitionSpan } = program;
  if (isInComment(text, program, offset)) return null;
  if (load && touches(load.span, offset)) return { span: load.span, markdown: meaningOfWord('load') };
  const top = nodeAt(program.instructions, offset);
  const node = top?.kind === 'loop' ? (nodeAt(top.body, offset) ?? top) : (top ?? nodeAt(definition ?? [], offset));
  if (!node) {
    if (!definitionSpan || !touches(definitionSpan, offset)) return null;
    const calls = program.instructions.filter(({ kind }) => kind === 'call').length;
    const heading = `\`with\` · ${boxesText(DEFINITION_MOVES)} · ${t('called {calls, plural, one {# time} other {# times}}', { calls })}`;
    return { span: definitionSpan, markdown: `${heading}\n\n${meaningOfWord('with')}` };
  }
  const parts = [
    `\`${printInstruction(node)}\` · ${boxesText(boxesOfInstruction(node))}`,
    meaningOf(node),
    node.kind === 'call' && definition && `\`${printDefinition(definition)}\``,
    run && `---\n\n**${t('In this run')}**\n\n${tellRun(program, node, run)}`,
  ];
  return { span: node.span, markdown: parts.filter(Boolean).join('\n\n') };
}

function tellRun(program: ParsedProgram, node: InstructionSyntax, run: Run): string {
  const { map, trace } = run;
  const isOurs = (origin: Origin): boolean =>
    node === program.instructions[origin.instruction] || node === moveAt(program, origin);
  const turns = trace.segments.filter(
    ({ origin, dropped, from, to }) => from !== to && (isOurs(origin) || (dropped && isOurs(dropped.origin))),
  );
  const lines = turns
    .slice(0, MOST_TURNS_SHOWN)
    .map((turn) => (isOurs(turn.origin) ? tellRoll(turn, run) : t('Only kept the ball rolling after the `Cond`.')));
  if (turns.length > lines.length)
    lines.push(
      t('… and {moves, plural, one {# more move} other {# more moves}}.', { moves: turns.length - lines.length }),
    );
  if (trace.failure && isOurs(trace.failure.origin)) lines.push(explainRun(map, trace).message);
  if (lines.length > 0) return lines.length === 1 ? lines[0] : lines.map((line) => `1. ${line}`).join('\n');
  if (node.kind === 'loop' && node.count === 0) return t('It did nothing, because its count is 0.');
  return isWin(trace.outcome) ? t('It never ran. The ball won without it.') : t('It never ran.');
}

function tellRoll(segment: Segment, { map, trace }: Run): string {
  const { move, from, to, collected } = segment;
  const places = collected.slice(0, MOST_STARS_SHOWN).map((cell) => `(${placeText(map, cell)})`);
  if (collected.length > places.length) places.push(t('{count} more', { count: collected.length - places.length }));
  const sentences = [
    t('Rolled {way} from {from} to {to}.', {
      way: wayText(move.direction),
      from: placeText(map, from),
      to: placeText(map, to),
    }),
    collected.length > 0 &&
      t('Got {stars, plural, one {# star} other {# stars}} {places}.', {
        stars: collected.length,
        places: tList(places, 'and'),
      }),
    isWin(trace.outcome) && segment === trace.segments.at(-1) && t('That reached the flag!'),
  ];
  return sentences.filter(Boolean).join(' ');
}

const tileMeanings = (): Readonly<Record<number, string>> => ({
  [Tile.Path]: t('The ball rolls over it.'),
  [Tile.Grass]: t('The ball stops in front of it.'),
  [Tile.Bonus]: t('The ball collects it by rolling over it, and needs every star to win.'),
  [Tile.Start]: t('The ball begins here.'),
  [Tile.Target]: t('The ball wins here, once it has every star.'),
});

/** Works on a broken map too. */
export function hoverTile(layout: MapLayout, offset: number): Hover | null {
  const last = tileIndexAt(layout, offset);
  if (last < 0 || layout.tiles[last] === UNKNOWN_TILE) return null;
  const tile = layout.tiles[last];
  const row = lastAtMost(
    layout.rows.map(({ first }) => first),
    last,
  );
  const columnOf = (index: number): number => index - layout.rows[row].first + 1;
  // A long dash is several tiles.
  const first = lastAtMost(layout.offsets, offset - 1) + 1;
  const at = { row: row + 1, column: columnOf(first), last: columnOf(last) };
  const place = first === last ? t('row {row}, column {column}', at) : t('row {row}, columns {column} to {last}', at);
  const colour = colourOfTile(tile);
  const meaning = colour
    ? t('A path on which {cond} can turn the ball.', { cond: `\`Cond{${colour}}{…}\`` })
    : tileMeanings()[tile];
  const heading = `**${capitalised(tileText(tile))}** · ${place}`;
  return { span: spanOfTile(layout, last), markdown: `${heading}\n\n${meaning}` };
}
