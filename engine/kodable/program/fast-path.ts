import type { Direction } from '../../common/grid';
import { type Colour, COLOURS } from '../map/tiles';
import { type Cursor, spanOf } from './cursor';
import { MAX_LOOP_COUNT } from './program';
import type { LoopSyntax, MoveSyntax } from './syntax';

const DIRECTION = '(?:Left|Right|Up|Down)';
const COND = `Cond\\{[${COLOURS.join('')}]\\}\\{${DIRECTION}\\}`;
const MOVE = `(?:${DIRECTION}|${COND})`;
const AS_PRINTED = new RegExp(
  `(?:${COND}|Loop\\{[0-${MAX_LOOP_COUNT}]\\}\\{${MOVE}, ?${MOVE}\\})(?![{([｛﹛（［])`,
  'y',
);

/** A short cut for a Cond or a loop just as we print it, which nearly all are. Null for any other. */
export function readAsPrinted(cursor: Cursor): MoveSyntax | LoopSyntax | null {
  AS_PRINTED.lastIndex = cursor.current.start;
  if (!AS_PRINTED.test(cursor.text)) return null;
  if (cursor.current.text === 'Cond') return takeMove(cursor);
  const keyword = cursor.take();
  const count = skip(cursor, 1).take();
  const body = [takeMove(skip(cursor, 2)), takeMove(skip(cursor, 1))];
  const span = skip(cursor, 1).spanFrom(keyword);
  return { kind: 'loop', count: Number(count.text), body, span, countSpan: spanOf(count) };
}

function takeMove(cursor: Cursor): MoveSyntax {
  const first = cursor.take();
  if (first.text !== 'Cond')
    return { kind: 'move', direction: first.text as Direction, colour: null, span: spanOf(first) };
  const colour = skip(cursor, 1).take().text as Colour;
  const direction = skip(cursor, 2).take().text as Direction;
  return { kind: 'move', direction, colour, span: skip(cursor, 1).spanFrom(first) };
}

function skip(cursor: Cursor, marks: number): Cursor {
  for (let left = marks; left > 0; left--) cursor.take();
  return cursor;
}
