import type { JSX } from 'preact';
import type { Lesson } from '../../app/kodable/lessons';
import type { Player, Scene } from '../../app/kodable/player/player';
import { shownName } from '../../app/kodable/player/pupils';
import { Button, classes, IconButton } from '../../panels/common/controls';
import { go } from './navigation';
import { Avatar } from './pictures';

interface BarProps {
  readonly player: Player;
  readonly scene: Scene;
  /** Null where there is no program. */
  readonly text: { readonly isOn: boolean; readonly set: (isOn: boolean) => void } | null;
}

export function Bar({ player, scene, text }: BarProps): JSX.Element {
  const { pupil, trouble } = player;
  const face = (
    <>
      <Avatar index={pupil.index} />
      <span class="label">{shownName(pupil)}</span>
    </>
  );
  return (
    <nav class={classes('player-bar', `on-${scene.screen}`)} aria-label="Player">
      {scene.screen !== 'lessons' && (
        <Button look="compact" icon="home" label="Lessons" onClick={() => go({ screen: 'lessons' })} />
      )}
      <div class="bar-middle">
        {scene.screen === 'lesson' && <Steps lessons={player.course.lessons} lesson={scene.lesson} />}
        {'map' in scene &&
          MAP_TABS.map(([screen, icon, label]) => (
            <Button
              key={screen}
              look="compact"
              icon={icon}
              label={`${label} my map`}
              caption={label}
              isPressed={scene.screen === screen}
              onClick={() => go({ screen, name: scene.map.id })}
            />
          ))}
      </div>
      {text && (
        <Button look="compact" icon="code" label="Text" isPressed={text.isOn} onClick={() => text.set(!text.isOn)} />
      )}
      <span class={classes('hand-in', trouble && 'urgent')}>
        <Button
          look={scene.screen === 'lessons' ? 'text' : 'compact'}
          icon={trouble ? 'warning' : 'inbox'}
          label="Hand in"
          isPressed={scene.screen === 'hand-in' || undefined}
          onClick={() => go({ screen: 'hand-in' })}
        />
      </span>
      {player.isOnPlatform ? (
        <span class="who">{face}</span>
      ) : (
        <button
          type="button"
          class="button who"
          aria-label={`${shownName(pupil)}: change who is playing`}
          onClick={() => go({ screen: 'pupils' })}
        >
          {face}
        </button>
      )}
    </nav>
  );
}

const MAP_TABS = [
  ['paint', 'paintcan', 'Paint'],
  ['play', 'play', 'Play'],
  ['share', 'link', 'Share'],
] as const;

function Steps({ lessons, lesson }: { lessons: readonly Lesson[]; lesson: Lesson }): JSX.Element | null {
  const index = lessons.indexOf(lesson);
  const step = (by: number, icon: string, label: string): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      isDisabled={!lessons[index + by]}
      onClick={() => go({ screen: 'lesson', name: lessons[index + by].id })}
    />
  );
  return lessons.length < 2 ? null : (
    <>
      {step(-1, 'chevron-left', 'The lesson before')}
      <b class="bar-number">
        {index + 1}
        <span class="quiet"> of {lessons.length}</span>
      </b>
      {step(1, 'chevron-right', 'The lesson after')}
    </>
  );
}
