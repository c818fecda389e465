import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Panel } from '../../app/common/panel';
import type { Player } from '../../app/kodable/player/player';
import type { Pupil } from '../../app/kodable/player/pupils';
import { currentTranslation, t } from '../../engine/common/translation';
import { messageOf } from '../../engine/common/words';
import { Banner, Button, IconButton } from '../../panels/common/controls';
import { useHeadingFocus } from '../../panels/common/focus';
import { useRemembered } from '../../panels/common/host';
import type { PageLanguage } from '../common/language';
import { Bar } from './bar';
import { LessonMap } from './lesson-map';
import { go, tell, useChanges, useNavigation } from './navigation';
import { HandInSheet, NumberSheet, PupilsSheet, ShareSheet } from './sheets';
import { TextView } from './text-view';

interface ShellProps {
  readonly player: Player;
  readonly panel: Panel;
  readonly language: PageLanguage;
  /** The id of the pupil at this tab. */
  readonly chosen: { get: () => string | undefined; set: (id: string) => void };
}

/** All that stands around the lesson screen, or in its place. */
export function Shell({ player, panel, language, chosen }: ShellProps): JSX.Element {
  useChanges(player.onChange);
  useChanges(language.onChange);
  const { place, news } = useNavigation();
  // On a shared device a new tab asks first, so that nobody works over another's lessons.
  const [isAsking, setAsking] = useState(() => chosen.get() === undefined && player.pupils.all().length > 1);
  const [wantsText, setWantsText] = useRemembered('textView', false);
  const scene = player.sceneAt(isAsking ? { screen: 'pupils' } : place);
  const uri = 'uri' in scene && scene.screen !== 'share' ? scene.uri : null;
  const isProgram = scene.screen === 'lesson' || scene.screen === 'play';
  const { pupil, trouble } = player;

  useLayoutEffect(() => {
    document.body.classList.toggle('has-panel', uri !== null);
    panel.turnTo(uri);
  }, [uri]);
  useLayoutEffect(() => void (isAsking || chosen.set(pupil.id)), [pupil.id, isAsking]);
  useLayoutEffect(() => {
    if (place.screen !== 'map' || isAsking) return;
    try {
      go(player.openLink(place.name ?? ''), true);
    } catch (error) {
      go({ screen: 'lessons' }, true);
      tell(messageOf(error), 'bad');
    }
  }, [place.screen, place.name, isAsking]);

  useHeadingFocus(scene.screen);

  const [heard, setHeard] = useState<string | null>(null);
  if (heard && !trouble) setHeard(null);
  const choose = (next: Pupil): void => {
    player.turnTo(next);
    if (isAsking) setAsking(false);
    if (place.screen === 'pupils') go({ screen: 'lessons' });
  };

  return (
    <>
      {!isAsking && (
        <Bar
          player={player}
          language={language}
          scene={scene}
          text={isProgram ? { isOn: wantsText, set: setWantsText } : null}
        />
      )}
      <div class="player-news" role="alert">
        {trouble && trouble !== heard && scene.screen !== 'hand-in' && (
          <Banner tone="warning" message={t('{trouble} Use Hand in to save it as a file.', { trouble })}>
            <IconButton icon="close" label={t('Close the warning')} onClick={() => setHeard(trouble)} />
          </Banner>
        )}
        {news && (
          <Banner tone={news.tone} message={news.message}>
            <Button label={t('OK')} onClick={() => tell(null)} />
          </Banner>
        )}
      </div>
      {scene.screen === 'lessons' && <LessonMap key={pupil.id} player={player} />}
      {scene.screen === 'pupils' && <PupilsSheet player={player} isAsking={isAsking} onChoose={choose} />}
      {scene.screen === 'number' && (
        <NumberSheet
          key={pupil.id}
          player={player}
          onDone={() => place.screen === 'number' && go({ screen: 'lessons' })}
        />
      )}
      {scene.screen === 'hand-in' && <HandInSheet player={player} />}
      {scene.screen === 'share' && <ShareSheet player={player} map={scene.map} />}
      {isProgram && wantsText && (
        <TextView key={currentTranslation().language + scene.uri} player={player} panel={panel} uri={scene.uri} />
      )}
    </>
  );
}
