import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TEAMS } from '../../../engine/droids/match/arena';
import { recordingProblem } from '../../../engine/droids/match/record';
import { DEFAULT_SETTINGS } from '../../../engine/droids/match/settings';
import { type Entries, toArena } from '../../../protocol/droids/arena';
import type { KeyMap } from '../../../protocol/droids/keys';
import '../common/base.css';
import { remember, startPanel, useLastMessage, useRemembered } from '../common/host';
import { BuildPage } from './build/page';
import './droids.css';
import { MatchPage } from './match/page';
import { usePlayer } from './player';

function Arena({ entries, keys }: { entries: Entries; keys: KeyMap }): JSX.Element {
  const players = { red: usePlayer('red', entries.red), blue: usePlayer('blue', entries.blue) };
  const [settings, setSettings] = useRemembered('settings', DEFAULT_SETTINGS);
  // Kept as the programs that are fighting, so that choosing another one ends the match.
  const [fighting, setFighting] = useRemembered('fighting', '');
  const pair = `${entries.red.id} ${entries.blue.id}`;
  const isMatch =
    fighting === pair && TEAMS.every((team) => players[team].program.isValid) && !recordingProblem(settings);
  useLayoutEffect(() => {
    if (!isMatch && fighting) setFighting('');
  });

  if (isMatch) {
    const onSeed = (seed: number): void => setSettings({ ...settings, seed });
    return <MatchPage players={players} settings={settings} onSeed={onSeed} onBack={() => setFighting('')} />;
  }
  const fight = (): void => {
    remember('moment', undefined);
    setFighting(pair);
  };
  return <BuildPage players={players} keys={keys} settings={settings} onSettings={setSettings} onFight={fight} />;
}

function Page(): JSX.Element | null {
  const lineup = useLastMessage(toArena.lineup);
  return lineup ? <Arena {...lineup} /> : null;
}

startPanel(Page);
