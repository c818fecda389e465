import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GAME_TITLE } from '../../../app/caves/language';
import type { Level } from '../../../app/caves/levels';
import { fromCaves, type Library } from '../../../app/caves/messages';
import type { Palette } from '../../../art/caves/palette';
import { Sprite, Thumbnail } from '../../../art/caves/pictures';
import { playerVariant } from '../../../art/caves/sprites';
import { type Profile, Tile } from '../../../engine/caves';
import { Banner, Button } from '../../common/controls';
import { host, useRemembered } from '../../common/host';
import { type LevelChoice, LevelList } from '../../common/screens';
import { Players } from './players';
import { Scores } from './scores';

type Tab = 'levels' | 'scores' | 'players';

interface MenuProps {
  readonly library: Library;
  readonly levels: readonly Level[];
  readonly profiles: readonly Profile[];
  readonly profile: Profile | undefined;
  readonly palette: Palette;
  /** The title of a game that waits to be carried on. */
  readonly unfinished: string | null;
  readonly onChoose: (profile: string) => void;
  readonly onPlay: (level: Level) => void;
  readonly onReturn: () => void;
  readonly onLoad: () => void;
}

export function Menu(props: MenuProps): JSX.Element {
  const { library, levels, profiles, profile, palette, unfinished } = props;
  const [wanted, setTab] = useRemembered<Tab>('tab', 'levels');
  const tab = wanted === 'levels' && !profile ? 'players' : wanted;
  const pictures = useMemo(() => levels.map(({ cave }) => <Thumbnail cave={cave} palette={palette} />), [palette]);
  const current = (profile?.highestLevel ?? 1) - 1;
  const choices = levels.map(({ level, title }, index): LevelChoice => {
    const best = profile?.bestScores.get(level);
    const state = best !== undefined ? 'solved' : index <= current ? 'open' : 'locked';
    const detail = { solved: `Best: ${best}`, open: 'Ready to play', locked: `Finish level ${index} first` }[state];
    return { title, detail, state, picture: pictures[index] };
  });
  const tabButton = (name: Tab, icon: string, label: string): JSX.Element => (
    <Button
      icon={icon}
      label={label}
      isPressed={tab === name}
      isDisabled={name === 'levels' && !profile}
      onClick={() => setTab(name)}
    />
  );

  return (
    <main class="page menu">
      <Marquee palette={palette} player={profile?.name} />
      <nav class="row wrap" aria-label="Menu">
        {tabButton('levels', 'map', 'Levels')}
        {tabButton('scores', 'star-full', 'High scores')}
        {tabButton('players', 'account', 'Players')}
        <Button icon="folder-opened" label="Load a game" onClick={props.onLoad} />
      </nav>
      {library.notice && (
        <Banner tone="warning" message={library.notice}>
          <Button label="Show the file" onClick={() => host.send(fromCaves.showUnusable, undefined)} />
        </Banner>
      )}
      {unfinished !== null && (
        <Banner tone="hint" message={`${unfinished} is paused.`}>
          <Button isPrimary icon="play" label="Back to the game" onClick={props.onReturn} />
        </Banner>
      )}
      {tab === 'levels' && (
        <LevelList
          key={profile?.id}
          levels={choices}
          current={current}
          onChoose={(index) => props.onPlay(levels[index])}
        />
      )}
      {tab === 'scores' && <Scores levels={levels} records={library.records} profile={profile} />}
      {tab === 'players' && (
        <Players
          profiles={profiles}
          profile={profile}
          onChoose={(id) => {
            props.onChoose(id);
            setTab('levels');
          }}
        />
      )}
    </main>
  );
}

const PARADE = [Tile.Diamond, Tile.Boulder, Tile.LeftButterfly, Tile.Diamond, Tile.Frog];

const Marquee = ({ palette, player }: { palette: Palette; player?: string }): JSX.Element => (
  <header class="marquee" style={{ '--air': palette.air, '--dirt': palette.dirt, '--dirt-edge': palette.dirtEdge }}>
    <Sprite kind={Tile.Player} variant={playerVariant('standing', 'Right')} palette={palette} />
    <div class="words">
      <h1>{GAME_TITLE}</h1>
      <p>{player === undefined ? 'Dig deep, and mind your head.' : `Dig deep, ${player}!`}</p>
    </div>
    <div class="parade">
      {PARADE.map((kind, index) => (
        <Sprite key={index} kind={kind} palette={palette} />
      ))}
    </div>
  </header>
);
