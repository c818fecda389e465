import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Level, levelsOf, originOfSave, runOfSave } from '../../app/caves/levels';
import { fromCaves, type Library, toCaves } from '../../app/caves/messages';
import type { Origin } from '../../app/caves/session';
import { type PanelFile, toHost, toPanel } from '../../app/common/messages';
import { PALETTES } from '../../art/caves/palette';
import { Game, isSameCave, parseCave, profilesOf, readSave, tipOf } from '../../engine/caves';
import { isError } from '../../engine/common/problem';
import { locator, type Span } from '../../engine/common/text';
import { useTheme } from '../common/appearance';
import { Button, Placeholder } from '../common/controls';
import { host, useLastMessage, useMessage, useRemembered } from '../common/host';
import { saveOf, useCurrentGame } from './current-game';
import { Menu } from './menu/menu';
import { PlayPage } from './play/page';

/** Why the open file can't be played. */
interface Fault {
  readonly message: string;
  readonly span?: Span;
}

const NO_LIBRARY: Library = { levels: [], records: [], lastProfile: null, notice: null };

export function App(): JSX.Element | null {
  const palette = PALETTES[useTheme()];
  const library = useLastMessage(toCaves.library) ?? NO_LIBRARY;
  const levels = useMemo(() => levelsOf(library.levels), [library.levels.length]);
  const profiles = useMemo(
    () =>
      profilesOf(
        library.records,
        levels.map(({ level }) => level),
      ),
    [library],
  );
  const [chosen, setChosen] = useRemembered<string | null>('profile', null);
  const profile = profiles.find(({ id }) => id === (chosen ?? library.lastProfile)) ?? profiles.at(0);
  const { session, outcome, start } = useCurrentGame(chosen ?? profile?.id);
  const [isInMenu, setInMenu] = useRemembered('isInMenu', true);
  /** While true, the game starts afresh whenever the panel's file becomes another cave. */
  const [followsFile, setFollowsFile] = useRemembered('followsFile', false);
  const [fault, setFault] = useRemembered<Fault | null>('fault', null);

  const play = (game: Game, origin: Origin, run?: string): void => {
    start(game, origin, run);
    // From now on, another window's choice of player must not change this one's.
    setChosen(profile?.id ?? null);
    setFollowsFile(false);
    setFault(null);
    setInMenu(false);
  };
  const playLevel = (level: Level): void => play(new Game(level.cave), level);
  const showFile = (file: PanelFile, isAskedFor: boolean): void => {
    if ('failure' in file) return setFault({ message: file.failure });
    const { cave, problems } = parseCave(file.text);
    if (!cave) {
      const { message, span } = problems.find(isError) ?? problems[0];
      return setFault({ message: `${file.name}, line ${locator(file.text)(span.start).line}: ${message}`, span });
    }
    setFault(null);
    if (!isAskedFor && session && isSameCave(session.game.cave, cave)) return;
    start(new Game(cave), { title: cave.settings.title || file.name, tip: tipOf(file.text), level: null });
  };

  useMessage(toCaves.showMenu, () => setInMenu(true));
  useMessage(toPanel.document, ({ file }) => void (followsFile && file && showFile(file, false)));
  useMessage(toCaves.playFile, (file) => {
    showFile(file, true);
    setFollowsFile(true);
    setInMenu(false);
  });
  // A save can arrive before the levels that tell where it belongs.
  const loaded = useLastMessage(toCaves.resume);
  useLayoutEffect(() => {
    const save = loaded && library !== NO_LIBRARY && readSave(loaded.save).value;
    if (save) play(save.game, originOfSave(save, levels), runOfSave(save));
  }, [loaded, library === NO_LIBRARY]);

  const menu = (): void => setInMenu(true);
  const load = (): void => {
    session?.pause();
    host.send(fromCaves.load, undefined);
  };
  if (!isInMenu && fault) {
    const { message, span } = fault;
    return (
      <Placeholder icon="error" message={message}>
        <div class="row">
          {span && <Button isPrimary label="Show me" onClick={() => host.send(toHost.select, { span })} />}
          <Button icon="home" label="Menu" onClick={menu} />
        </div>
      </Placeholder>
    );
  }

  if (!isInMenu && session) {
    const index = levels.findIndex(({ level }) => level === session.origin.level);
    const next =
      index >= 0 && index + 1 < (profile?.highestLevel ?? 0) ? () => playLevel(levels[index + 1]) : undefined;
    const restart = (): void => start(new Game(session.game.cave), session.origin);
    const save = (): void => {
      if (!session.stopToSave()) return;
      void host
        .request(fromCaves.save, { title: session.game.cave.settings.title, save: saveOf(session) })
        .then((name) => name !== null && session.tell(`Saved as ${name}.`, true));
    };
    const actions = { restart, save, load, menu, next };
    return (
      <PlayPage
        session={session}
        outcome={outcome}
        records={library.records}
        profile={profile?.id}
        palette={palette}
        actions={actions}
      />
    );
  }

  if (library === NO_LIBRARY) return null;
  return (
    <Menu
      library={library}
      levels={levels}
      profiles={profiles}
      profile={profile}
      palette={palette}
      unfinished={session?.phase === 'paused' ? session.origin.title : null}
      onChoose={(id) => {
        setChosen(id);
        host.send(fromCaves.choseProfile, id);
      }}
      onPlay={playLevel}
      onReturn={() => setInMenu(false)}
      onLoad={load}
    />
  );
}
