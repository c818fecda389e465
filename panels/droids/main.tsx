import '../common/base.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { KeyMap } from '../../app/droids/keys';
import { type TeamPrograms, toArena } from '../../app/droids/messages';
import { DEFAULT_SETTINGS, recordingProblem, TEAMS } from '../../engine/droids';
import { remember, useLastMessage, useRemembered } from '../common/host';
import { SAVE_KEY, useKeys } from '../common/keys';
import { panelOf } from '../common/start';
import { BuildPage } from './build/page';
import { MatchPage } from './match/page';
import { usePlayer } from './player';
import './droids.css';

function Arena({ entries, keys }: { entries: TeamPrograms; keys: KeyMap }): JSX.Element {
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
  useKeys(SAVE_KEY);
  return lineup ? <Arena {...lineup} /> : null;
}

export const start = panelOf(Page);
