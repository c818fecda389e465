import type { JSX } from 'preact';
import { t } from '../../../engine/common/translation';
import { printable } from '../../../engine/common/words';
import type { CourseRules, Mark } from '../../../engine/kodable';
import {
  countPoints,
  countWon,
  mostPoints,
  resultLabel,
  roundedPoints,
  standingOf,
  wordsFor,
} from '../../../engine/kodable';
import { htmlPage } from '../../common/html-page';
import { Sign, Tag } from './class-table';
import { PRINTED_MARKS_STYLE } from './style';
import { titleOf, Work } from './work';

export const FEEDBACK = 'feedback';

export interface PupilsWork {
  /** Empty if the work names nobody. */
  readonly name: string;
  /** Those that were attempted. */
  readonly marks: readonly Mark[];
  /** The titles of the other lessons. */
  readonly untried: readonly string[];
}

/** One pupil's page. It shows their own programs only, and never what to write instead. */
export function feedbackPage(
  { name, marks, untried }: PupilsWork,
  rules: CourseRules,
  hints: ReadonlyMap<Mark, string | null>,
): string {
  const title = name ? t('Feedback for {name}', { name: printable(name) }) : t('Your feedback');
  const total = marks.length + untried.length;
  const tally = {
    won: countWon(marks),
    total,
    points: countPoints(marks),
    most: roundedPoints(total * mostPoints(rules)),
  };
  const [lost, won] = [false, true].map((isWon) => marks.filter(({ outcome }) => (outcome === 'won') === isWon));
  return htmlPage(
    { kind: FEEDBACK, title, style: PRINTED_MARKS_STYLE },
    <main class="feedback">
      <h1>{title}</h1>
      <p>
        {t(
          'You won {won} of {total, plural, one {# lesson} other {# lessons}}, and earned {points} of {most, plural, one {# point} other {# points}}.',
          tally,
        )}
      </p>
      {lost.length > 0 && <h2>{t('Try these again')}</h2>}
      {lost.map((mark) => (
        <Lost mark={mark} isHelped={rules.hints !== 'none'} hint={hints.get(mark) ?? null} />
      ))}
      {untried.length > 0 && <h2>{t('Still to do')}</h2>}
      {untried.length > 0 && (
        <ul class="who">
          {untried.map((lesson) => (
            <li dir="auto">{lesson}</li>
          ))}
        </ul>
      )}
      {won.length > 0 && <h2>{t('Well done!')}</h2>}
      <div class="cards">
        {won.map((mark) => (
          <Won mark={mark} />
        ))}
      </div>
    </main>,
  );
}

const Heading = ({ mark }: { mark: Mark }): JSX.Element => (
  <h3>
    <Sign of={standingOf(mark)} /> <bdi>{titleOf(mark)}</bdi>
    {mark.isLate && <Tag>{t('late')}</Tag>}
  </h3>
);

function Lost({ mark, isHelped, hint }: { mark: Mark; isHelped: boolean; hint: string | null }): JSX.Element {
  const mistake = isHelped ? mark.mistake : null;
  const part = (kind: string, heading: string, text: string): JSX.Element => (
    <div class={kind}>
      <dt>{heading}</dt>
      <dd>{printable(text)}</dd>
    </div>
  );
  return (
    <article class="card lost">
      <Heading mark={mark} />
      <Work mark={mark} mistake={mistake} />
      <dl>
        {mark.message && !hint?.includes(mark.message) && part('ending', t('What happened'), mark.message)}
        {hint && part('hint', t('Hint'), hint)}
        {mistake && part('idea', t('Remember'), wordsFor(mistake.code).idea)}
      </dl>
    </article>
  );
}

function Won({ mark }: { mark: Mark }): JSX.Element {
  const { boxes, par } = mark;
  const isAbovePar = boxes !== null && par !== null && boxes > par.boxes;
  return (
    <article class="card">
      <Heading mark={mark} />
      <Work mark={mark} mistake={null} />
      <p class="quiet">
        {isAbovePar
          ? t('You won with {boxes, plural, one {# box} other {# boxes}}! It can be done in {par}. Can you find how?', {
              boxes,
              par: par.boxes,
            })
          : resultLabel(mark)}
      </p>
    </article>
  );
}
