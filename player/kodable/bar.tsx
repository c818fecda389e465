import type { JSX } from 'preact';
import type { Lesson } from '../../app/kodable/lessons';
import type { Player, Scene } from '../../app/kodable/player/player';
import { shownName } from '../../app/kodable/player/pupils';
import { t } from '../../engine/common/translation';
import { Button, classes, IconButton } from '../../panels/common/controls';
import type { PageLanguage } from '../common/language';
import { LanguageChooser } from './language-chooser';
import { go } from './navigation';
import { Avatar } from './pictures';

interface BarProps {
  readonly player: Player;
  readonly scene: Scene;
  readonly language: PageLanguage;
  /** Null where there is no program. */
  readonly text: { readonly isOn: boolean; readonly set: (isOn: boolean) => void } | null;
}

export function Bar({ player, scene, language, text }: BarProps): JSX.Element {
  const { pupil, trouble } = player;
  const face = (
    <>
      <Avatar index={pupil.index} />
      <span class="label">{shownName(pupil)}</span>
    </>
  );
  return (
    <nav class={classes('player-bar', `on-${scene.screen}`)} aria-label={t('Player')}>
      {scene.screen !== 'lessons' && (
        <Button look="compact" icon="home" label={t('Lessons')} onClick={() => go({ screen: 'lessons' })} />
      )}
      <LanguageChooser language={language} />
      <div class="bar-middle">
        {scene.screen === 'lesson' && <Steps lessons={player.course.lessons} lesson={scene.lesson} />}
        {'map' in scene &&
          mapTabs().map(([screen, icon, caption, label]) => (
            <Button
              key={screen}
              look="compact"
              icon={icon}
              label={label}
              caption={caption}
              isPressed={scene.screen === screen}
              onClick={() => go({ screen, name: scene.map.id })}
            />
          ))}
      </div>
      {text && (
        <Button
          look="compact"
          icon="code"
          label={t('Text')}
          isPressed={text.isOn}
          onClick={() => text.set(!text.isOn)}
        />
      )}
      <span class={classes('hand-in', trouble && 'urgent')}>
        <Button
          look={scene.screen === 'lessons' ? 'text' : 'compact'}
          icon={trouble ? 'warning' : 'inbox'}
          label={t('Hand in')}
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
          aria-label={t('{name}: change who is playing', { name: shownName(pupil) })}
          onClick={() => go({ screen: 'pupils' })}
        >
          {face}
        </button>
      )}
    </nav>
  );
}

const mapTabs = (): (readonly ['paint' | 'play' | 'share', icon: string, caption: string, label: string])[] => [
  ['paint', 'paintcan', t('Paint'), t('Paint my map')],
  ['play', 'play', t('Try'), t('Try my map')],
  ['share', 'link', t('Share'), t('Share my map')],
];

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
      {step(-1, 'chevron-left', t('The lesson before'))}
      <b class="bar-number">{t('{some} of {all}', { some: index + 1, all: lessons.length })}</b>
      {step(1, 'chevron-right', t('The lesson after'))}
    </>
  );
}
