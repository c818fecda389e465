import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Lesson, lookOf } from '../../app/kodable/lessons';
import type { Place } from '../../app/kodable/player/links';
import type { Player } from '../../app/kodable/player/player';
import { beginMap, ownMaps, titleOfMap } from '../../app/kodable/player/work';
import { t, tLesson } from '../../engine/common/translation';
import { isWonAtPar, starsText } from '../../engine/kodable';
import { classes, Confetti, Icon } from '../../panels/common/controls';
import { recall, remember } from '../../panels/common/host';
import { go } from './navigation';
import { Avatar, MapPicture, ParCup, StarRow } from './pictures';
import { OpenFile } from './sheets';

const MOST_STARS_DRAWN = 5;
const HUES = [205, 330, 270, 170, 28];

/** The first screen: the one thing to do next, then every lesson along a road, then the pupil's own maps. */
export function LessonMap({ player }: { player: Player }): JSX.Element {
  const { course, progress, host, nextLesson } = player;
  const scroller = useRef<HTMLElement>(null);
  const scrollKey = `scroll:${player.pupil.id}`;
  useLayoutEffect(() => {
    const top = recall<number>(scrollKey);
    if (top) scroller.current?.scrollTo(0, top);
  }, []);
  return (
    <main
      class="player-screen lesson-map"
      ref={scroller}
      onScroll={(event) => remember(scrollKey, event.currentTarget.scrollTop)}
    >
      <Welcome player={player} next={nextLesson} />
      {course.chapters.map(({ title, lessons }, index) => (
        <Chapter
          key={index}
          hue={HUES[index % HUES.length]}
          title={title === null ? t('Lessons') : tLesson(title)}
          note={t('{some} of {all}', {
            some: lessons.filter(({ id }) => progress.isWon(id)).length,
            all: lessons.length,
          })}
        >
          {lessons.map((lesson) => (
            <LessonStop key={lesson.id} player={player} lesson={lesson} isNext={lesson === nextLesson} />
          ))}
        </Chapter>
      ))}
      <Chapter hue={95} title={t('My maps')}>
        {ownMaps(host).map(({ id, text }) => (
          <Stop key={id} place={{ screen: 'play', name: id }} title={titleOfMap(text)} mapText={text} />
        ))}
        <li>
          <button
            type="button"
            class="road-stop maker"
            onClick={() => go({ screen: 'paint', name: beginMap(host).id })}
          >
            <Icon name="paintcan" />
            <b>{t('Paint a map')}</b>
          </button>
        </li>
        <li>
          <OpenFile player={player} look="road-stop maker" label={t('Open a file')} />
        </li>
      </Chapter>
    </main>
  );
}

function Welcome({ player, next }: { player: Player; next: Lesson | undefined }): JSX.Element {
  const { course, progress, publication, pupil, host, wonCount } = player;
  const stars = course.lessons.reduce((sum, { id }) => sum + (progress.of(id)?.result.stars ?? 0), 0);
  const shown = next && progress.of(next.id);
  const isFinished = wonCount > 0 && wonCount === course.lessons.length;
  return (
    <header class="welcome">
      {isFinished && <Confetti />}
      <Avatar index={pupil.index} mood={isFinished ? 'cheering' : 'happy'} />
      <div class="welcome-words">
        <h1>
          <bdi>{tLesson(publication.title)}</bdi>
        </h1>
        <progress value={wonCount} max={course.lessons.length} aria-label={t('Lessons won')} />
        <p>
          <span class="haul" role="img" aria-label={starsText(stars)}>
            <StarRow held={1} all={1} />
            {stars}
          </span>
          {isFinished ? t('You won them all!') : player.summary}
        </p>
      </div>
      {next && shown ? (
        <button type="button" class="go-on" onClick={() => go({ screen: 'lesson', name: next.id })}>
          <MapPicture text={shown.mapText ?? ''} />
          <span>
            <b>{wonCount === 0 ? t('Play now') : t('Play on')}</b>
            <small>{shown.result.title}</small>
          </span>
          <i class="go-arrow" />
        </button>
      ) : (
        <button type="button" class="go-on" onClick={() => go({ screen: 'paint', name: beginMap(host).id })}>
          <Icon name="paintcan" />
          <span>
            <b>{t('Paint')}</b>
            <small>{t('Make a map of your own')}</small>
          </span>
          <i class="go-arrow" />
        </button>
      )}
    </header>
  );
}

const Chapter = (props: { hue: number; title: string; note?: string; children: ComponentChildren }): JSX.Element => (
  <section class="chapter" style={{ '--hue': props.hue }}>
    <h2>
      <bdi>{props.title}</bdi>
      {props.note && <small>{props.note}</small>}
    </h2>
    <ol>{props.children}</ol>
  </section>
);

function LessonStop({
  player,
  lesson,
  isNext,
}: {
  player: Player;
  lesson: Lesson;
  isNext: boolean;
}): JSX.Element | null {
  const progress = player.progress.of(lesson.id);
  if (!progress) return null;
  const { result, par, mapText } = progress;
  const { title, stars, starsOnMap } = result;
  const number = player.course.lessons.indexOf(lesson) + 1;
  const isWon = result.outcome === 'won';
  const count = starsOnMap > MOST_STARS_DRAWN && `${stars}/${starsOnMap}`;
  const { icon, sentence } = lookOf(progress);
  return (
    <Stop
      place={{ screen: 'lesson', name: lesson.id }}
      title={title}
      mapText={mapText ?? ''}
      number={number}
      label={[number, title, ...(count ? [count] : []), sentence].join('. ')}
      look={classes(isWon && 'won', isNext && 'next')}
    >
      {isNext && <Avatar index={player.pupil.index} />}
      {isWon && <i class="won-tick" />}
      <span class="earned">
        {count ? (
          <>
            <StarRow held={Math.min(stars, 1)} all={1} />
            <small>{count}</small>
          </>
        ) : (
          <StarRow held={stars} all={starsOnMap} />
        )}
        {isWonAtPar(result, par) && <ParCup />}
        {icon === 'warning' && <Icon name="warning" />}
      </span>
    </Stop>
  );
}

interface StopProps {
  readonly place: Place;
  readonly title: string;
  readonly mapText: string;
  readonly number?: number;
  readonly label?: string;
  readonly look?: string;
  readonly children?: ComponentChildren;
}

const Stop = ({ place, title, mapText, number, label, look, children }: StopProps): JSX.Element => (
  <li>
    <button type="button" class={classes('road-stop', look)} aria-label={label} onClick={() => go(place)}>
      <MapPicture text={mapText} />
      {number !== undefined && <span class="stop-number">{number}</span>} <b dir="auto">{title}</b> {children}
    </button>
  </li>
);
