import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { toHost } from '../../../app/common/messages';
import { capitalised } from '../../../engine/common/words';
import { describeDroid, describeResult, describeTurn, type Settings, TEAMS } from '../../../engine/droids';
import { Banner, Button, Chip, Header, Icon } from '../../common/controls';
import { host, useRemembered } from '../../common/host';
import { useKeys } from '../../common/keys';
import { usePlayback } from '../../common/playback';
import { useFocusOn } from '../../common/screens';
import { Transport } from '../../common/transport';
import { Listing } from '../listing';
import type { Players } from '../player';
import { TeamHeading } from '../team-heading';
import { Graph } from './graph';
import { useReplay } from './replay';
import { Stage } from './stage';

interface MatchProps {
  readonly players: Players;
  readonly settings: Settings;
  readonly onSeed: (seed: number) => void;
  readonly onBack: () => void;
}

/** Short enough to read out to a friend. */
const NEW_SEEDS = 99_999;

/** Never the same seed again. */
const seedAfter = (seed: number): number => (seed + 1 + Math.floor(Math.random() * (NEW_SEEDS - 1))) % NEW_SEEDS;

export function MatchPage({ players, settings, onSeed, onBack }: MatchProps): JSX.Element {
  const replay = useReplay(players, settings);
  const { recording, playback, lineOf, restart } = replay;
  const { frames, result } = recording;
  const turn = usePlayback(playback, () => playback.step);
  const isOver = usePlayback(playback, () => playback.position === result.turns);
  const frame = frames[turn];
  const total = frame.droids.length;

  const [picked, choose] = useRemembered<number | null>('droid', null);
  const chosen = picked !== null && picked < total ? picked : null;
  const line = chosen === null ? null : lineOf(frame.droids[chosen]);
  const uri = line && players[line.team].entry.uri;
  useLayoutEffect(() => {
    if (!line || !uri) return undefined;
    host.send(toHost.highlight, { spans: [line.span], uri });
    return () => host.send(toHost.highlight, { spans: [], uri });
  }, [uri, line?.span]);

  const next = (): void => choose(((chosen ?? -1) + 1) % total);
  const reseed = (): void => onSeed(seedAfter(settings.seed));
  useKeys({
    ArrowDown: next,
    ArrowUp: () => choose(((chosen ?? 0) + total - 1) % total),
    Escape: () => choose(null),
    r: restart,
    n: reseed,
    b: onBack,
  });

  const winner = isOver ? result.winner : null;
  const story = isOver ? describeResult(result) : chosen === null ? describeTurn(frame) : '';
  const aboutDroid = chosen === null ? '' : describeDroid(frame, chosen, settings.size);
  const title = winner === 'draw' ? "It's a draw!" : winner ? `${capitalised(winner)} wins!` : `Turn ${turn}`;
  return (
    <main class="page match" ref={useFocusOn<HTMLElement>('.board-view')}>
      <Header title={title} chips={<Chip name="seed">seed {settings.seed}</Chip>}>
        <Button icon="edit" label="Programs" shortcut="B" onClick={onBack} />
        <Button icon="sync" label="Rematch" shortcut="R" isPrimary={isOver} onClick={restart} />
        <Button icon="sparkle" label="New seed" shortcut="N" onClick={reseed} />
      </Header>
      <div class="field">
        {TEAMS.map((team) => {
          const { program } = players[team];
          const lit = line?.team === team ? program.words.findIndex(({ start }) => start === line.span.start) : -1;
          return (
            <section key={team} class={`side team-${team}`} aria-label={`${capitalised(team)} team`}>
              <TeamHeading player={players[team]}>
                {winner === team && <Icon name="star-full" />}
                <b class="score">{frame[team]}</b>
              </TeamHeading>
              <div class="program">
                <Listing label={`${capitalised(team)}'s program`} program={program} lit={lit < 0 ? undefined : lit} />
              </div>
            </section>
          );
        })}
        <Stage replay={replay} chosen={chosen} isWon={isOver && winner !== 'draw'} onChoose={choose} />
      </div>
      <Banner tone={isOver ? 'good' : 'plain'} message={`${story} ${aboutDroid}`.trim()}>
        <Button
          look="compact"
          icon="inspect"
          label={chosen === null ? 'Follow a droid' : 'Next droid'}
          shortcut="↓, or click a droid"
          onClick={next}
        />
      </Banner>
      <Transport playback={playback} unit="turn" />
      <Graph recording={recording} turn={turn} />
    </main>
  );
}
