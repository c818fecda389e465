import type { JSX } from 'preact';
import { t } from '../../../engine/common/translation';
import { printable } from '../../../engine/common/words';
import type { CommonMistake, LessonMistakes, Mark, Marking } from '../../../engine/kodable';
import { countWon, wordsFor } from '../../../engine/kodable';
import { type LinkOf, Tag } from './class-table';
import { titleOf, Work } from './work';

const MOST_HEADLINES = 5;
const MOST_PICTURES_A_LESSON = 3;

interface Props {
  readonly lessons: readonly LessonMistakes[];
  readonly pupils: Marking['pupils'];
  readonly linkOf?: LinkOf;
}

const anchorOf = (index: number): string => `lesson-${index + 1}`;

/** The few mistakes that most of the class share, which are the ones to teach again. */
export function Headlines({ lessons }: Pick<Props, 'lessons'>): JSX.Element | null {
  const shared = lessons
    .flatMap((lesson, index) => lesson.mistakes.map((mistake) => ({ ...mistake, index, tries: lesson.marks.length })))
    .filter(({ marks }) => marks.length > 1)
    .sort((a, b) => b.marks.length - a.marks.length);
  if (shared.length === 0) return null;
  return (
    <section>
      <h2>{t('Most common mistakes')}</h2>
      <ol class="headlines">
        {shared.slice(0, MOST_HEADLINES).map(({ code, marks, example, index, tries }) => (
          <li>
            <b>{t('{count} of {total}', { count: marks.length, total: tries })}</b>
            <span class="bar">
              <span style={{ inlineSize: `${Math.round((100 * marks.length) / tries)}%` }} />
            </span>
            <span>{wordsFor(code).name}</span>
            <a href={`#${anchorOf(index)}`} dir="auto">
              {titleOf(example)}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Each lesson's mistakes, the most frequent first, and who made them. */
export function MistakesByLesson({ lessons, pupils, linkOf }: Props): JSX.Element | null {
  if (lessons.every(({ mistakes }) => mistakes.length === 0)) return null;
  const names = new Map<string | null, string>(pupils.map(({ key, name }) => [key, name]));
  const nameOf = (mark: Mark): string => printable(names.get(mark.pupil) ?? mark.file);

  const who = (marks: readonly Mark[]): JSX.Element => (
    <ul class="who">
      {marks.map((mark) => (
        <li>
          <a href={linkOf?.(mark)} dir="auto">
            {nameOf(mark)}
          </a>
        </li>
      ))}
    </ul>
  );
  const heading = ({ code, marks }: CommonMistake): JSX.Element => (
    <h4>
      <span class="count">{marks.length}</span> {wordsFor(code).name}
    </h4>
  );
  const card = (mistake: CommonMistake): JSX.Element => (
    <article class="card">
      {heading(mistake)}
      <Work mark={mistake.example} mistake={mistake.example.mistake} />
      <p class="quiet">
        <bdi>{nameOf(mistake.example)}</bdi>: {mistake.example.message}
      </p>
      {who(mistake.marks)}
    </article>
  );
  return (
    <section>
      <h2>{t('Mistakes by lesson')}</h2>
      {lessons.map(({ marks, mistakes }, index) => {
        if (mistakes.length === 0) return null;
        const isDrawn = (mistake: CommonMistake, place: number): boolean =>
          place === 0 || (place < MOST_PICTURES_A_LESSON && mistake.marks.length > 1);
        const others = mistakes.filter((mistake, place) => !isDrawn(mistake, place));
        return (
          <section class="lesson-mistakes" id={anchorOf(index)}>
            <header>
              <h3 dir="auto">{titleOf(marks[0])}</h3>
              {marks[0].lesson !== null && <Tag>{printable(marks[0].lesson)}</Tag>}
              <span class="quiet">
                {t('Won by {won} of the {total} who tried.', { won: countWon(marks), total: marks.length })}
              </span>
            </header>
            <div class="cards">
              {mistakes.filter(isDrawn).map(card)}
              {others.length > 0 && (
                <div class="card others">{others.map((mistake) => [heading(mistake), who(mistake.marks)])}</div>
              )}
            </div>
          </section>
        );
      })}
    </section>
  );
}
