import type { Direction } from '../../common/grid';
import { changeTo, fix } from '../../common/problem';
import { replaceWords } from '../../common/text';
import { t } from '../../common/translation';
import { quoted } from '../../common/words';
import { colourText } from '../map/names';
import { type Colour, colourName, COLOURS } from '../map/tiles';
import { type Cursor, otherSpelling, spanOf } from './cursor';
import { isDirection, keywordOf } from './keywords';
import { colourOf, type Value } from './parts';
import { checkPunctuation, endsHalfTyped, EXAMPLES, refill, type Written } from './shape';
import type { MoveSyntax } from './syntax';

/** Reports what is wrong with a `Cond`, with one error at most for its shape. Null if it is too broken to keep. */
export function checkCond(cursor: Cursor, written: Written): MoveSyntax | null {
  const { values } = written.parts;
  const { span } = written;
  if (values.length < 2) {
    reportUnfinished(cursor, written);
    return null;
  }
  const isSwapped = values[0].isMove && colourOf(values[1].token.text) !== undefined;
  const [first, second] = isSwapped ? [values[1], values[0]] : values;
  const colour = readColour(cursor, first);
  const direction = readDirection(cursor, second);
  if (values.length > 2) {
    const message = t('A Cond holds one colour and one direction, as in {example}. Put this after it, or remove it.', {
      example: EXAMPLES.Cond,
    });
    cursor.problems.error('unexpected-text', spanOf(values[2].token), message);
  } else if (isSwapped) {
    const message = t('The colour comes first and then the direction, as in {example}.', { example: EXAMPLES.Cond });
    cursor.problems.error('wrong-order', span, message, refill(cursor, written, [first.token.text, second.token.text]));
  } else checkPunctuation(cursor, written);
  return colour && direction ? { kind: 'move', direction, colour, span } : null;
}

function reportUnfinished(cursor: Cursor, written: Written): void {
  const { parts, span } = written;
  const value = parts.values.at(0);
  if (!value) {
    const message =
      parts.marks.length === 0
        ? t('Cond needs a colour and a direction, as in {example}.', { example: EXAMPLES.Cond })
        : t('Next comes a colour (p, o or y) and then a direction, as in {example}.', { example: EXAMPLES.Cond });
    cursor.problems.error('incomplete-instruction', span, message);
  } else if (value.isMove) {
    const direction = readDirection(cursor, value);
    const fixes = direction ? COLOURS.map((colour) => refill(cursor, written, [colour, direction])) : [];
    cursor.problems.error(
      'unknown-colour',
      span,
      t('This Cond needs a colour before its direction. Use p (pink), o (orange) or y (yellow).'),
      ...fixes,
    );
  } else if (!endsHalfTyped(parts) && (colourOf(value.token.text) || parts.gaps[1].includes('}'))) {
    const example = `Cond{${readColour(cursor, value) ?? 'p'}}{Down}`;
    const code = parts.gaps[1] === '}{}' ? 'expected-direction' : 'incomplete-instruction';
    cursor.problems.error(code, span, t('Next comes a direction in its own braces, as in {example}.', { example }));
  } else readColour(cursor, value);
}

function readColour(cursor: Cursor, { token, isMove, inner }: Value): Colour | null {
  const exact = COLOURS.find((letter) => letter === token.text);
  if (exact || inner !== undefined) return exact ?? null;
  const span = spanOf(token);
  const word = token.text.toLowerCase();
  const near = colourOf(word);
  const fixes = COLOURS.filter((letter) => !near || letter === near).map((letter) =>
    fix(changeTo(`${letter} (${colourText(letter)})`), replaceWords(cursor.text, span, letter)),
  );
  if (near && (word === near || word === colourName(near))) {
    const code = word === near ? 'letter-case' : 'colour-name';
    cursor.problems.hint(code, span, otherSpelling(token.text, near), ...fixes);
    return near;
  }
  // A colour in its place would lose the move.
  const holdsMove = isMove || /left|right|up|down/.test(word);
  const message = t("{text} isn't a colour. Use p (pink), o (orange) or y (yellow).", { text: quoted(token.text) });
  cursor.problems.error('unknown-colour', span, message, ...(holdsMove ? [] : fixes));
  return null;
}

function readDirection(cursor: Cursor, { token, inner }: Value): Direction | null {
  if (inner !== undefined) return null;
  const keyword = keywordOf(token);
  if (isDirection(keyword)) {
    cursor.checkSpelling(token, keyword);
    return keyword;
  }
  cursor.problems.error(
    'expected-direction',
    spanOf(token),
    t("{text} isn't a direction. Use Left, Right, Up or Down.", { text: quoted(token.text) }),
  );
  return null;
}
