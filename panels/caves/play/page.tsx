import type { JSX } from 'preact';
import type { Session } from '../../../app/caves/session';
import { Sprite } from '../../../art/caves/pictures';
import { Extra } from '../../../art/caves/sprites';
import { describeSurroundings } from '../../../engine/caves';
import { yOf } from '../../../engine/common/grid';
import { classes, Header, Icon, IconButton } from '../../common/controls';
import { DirectionPad } from '../../common/direction-pad';
import { useRemembered } from '../../common/host';
import { useKeys } from '../../common/keys';
import { EndDialog, PauseDialog, type PlayProps } from './dialogs';
import { StatusBar } from './status-bar';
import { useSteering } from './steering';
import { CaveView } from './view';

const NEWS_MS = 2500;

export function PlayPage(props: PlayProps): JSX.Element {
  const { session, palette, actions } = props;
  const { game, phase, origin } = session;
  const [isOverview, setOverview] = useRemembered('isOverview', false);
  const toggleOverview = (): void => setOverview(!isOverview);
  const togglePause = (): void => (session.phase === 'running' ? session.pause() : session.resume());
  useSteering(session);
  useKeys({
    Space: togglePause,
    p: togglePause,
    Escape: () => session.pause(),
    r: actions.restart,
    m: actions.menu,
    o: toggleOverview,
    l: () => session.tell(describeSurroundings(session.game), false),
    'Ctrl+s': actions.save,
    'Ctrl+o': actions.load,
  });

  return (
    <main class="page play" data-phase={phase}>
      <Header title={origin.title}>
        <IconButton
          icon={phase === 'running' ? 'debug-pause' : 'play'}
          label={phase === 'running' ? 'Pause' : 'Play'}
          shortcut="Space"
          isDisabled={phase === 'over'}
          onClick={togglePause}
        />
        <IconButton icon="debug-restart" label="Restart" shortcut="R" onClick={actions.restart} />
        <IconButton icon="map" label="Overview" shortcut="O" isPressed={isOverview} onClick={toggleOverview} />
        <IconButton icon="home" label="Menu" shortcut="M" onClick={actions.menu} />
      </Header>
      <StatusBar session={session} palette={palette} />
      <CaveView session={session} palette={palette} isOverview={isOverview}>
        {phase === 'paused' && <PauseDialog session={session} actions={actions} />}
        {phase === 'over' && <EndDialog {...props} />}
        <Signs session={session} />
      </CaveView>
      <footer class="controls">
        {phase !== 'over' && game.isExitOpen && game.cave.settings.diamonds > 0 ? (
          <p class="exit-open">
            <Sprite kind={Extra.OpenExit} palette={palette} />
            The exit is open!
          </p>
        ) : (
          <p class="tip" tabIndex={0}>
            <Icon name="lightbulb" />
            <span>{origin.tip ?? 'Collect enough diamonds, then walk to the exit.'}</span>
          </p>
        )}
        <DirectionPad onPress={(way) => session.press(way)} onRelease={(way) => session.release(way)} />
      </footer>
    </main>
  );
}

/** Words over the picture, away from the player. A screen reader also hears the news that is not shown. */
function Signs({ session }: { session: Session }): JSX.Element {
  const { game, phase, news } = session;
  const isFresh = news?.isShown && (game.ticks - news.tick) * game.cave.settings.tick < NEWS_MS;
  return (
    <div class={classes('signs', yOf(game.cave, game.player) < game.cave.height / 2 && 'low')}>
      {phase === 'ready' && <p class="sign">Press an arrow to start</p>}
      <p role="status" class={classes('news', isFresh ? 'sign' : 'screen-reader-only')}>
        {news?.text}
      </p>
    </div>
  );
}
