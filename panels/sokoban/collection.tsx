import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type NamedText, toHost } from '../../app/common/messages';
import type { Settings } from '../../app/common/settings';
import { followed, indexOf, keyOf } from '../../app/sokoban/levels';
import type { LevelRequest } from '../../app/sokoban/messages';
import { isError, type Problem } from '../../engine/common/problem';
import { parseCollection } from '../../engine/sokoban';
import { Button, Placeholder } from '../common/controls';
import { host, useRemembered } from '../common/host';
import { useKeys } from '../common/keys';
import { LevelPage } from './level';
import type { Scores } from './scores';
import { StartScreen } from './start';
import { forgetVisit } from './visit';

interface CollectionProps {
  readonly file: NamedText;
  readonly settings: Settings;
  readonly scores: Scores;
  /** From a lens or a command. */
  readonly request: LevelRequest | null;
  readonly onRequestTaken: () => void;
}

interface Place {
  readonly uri: string;
  readonly index: number;
  readonly isPlaying: boolean;
}

/** Chooses between the start screen and a level. */
export function CollectionPage({ file, settings, scores, request, onRequestTaken }: CollectionProps): JSX.Element {
  const collection = useMemo(() => parseCollection(file.text), [file.text]);
  const { levels } = collection;
  const [remembered, setPlace] = useRemembered<Place | null>('place', null);
  const before = useRef(levels);
  const kept = remembered?.uri === file.uri ? remembered : null;
  const index = request ? indexOf(levels, request) : kept && followed(kept.index, before.current, levels);
  const isPlaying = request !== null || kept?.isPlaying === true;
  useLayoutEffect(() => {
    before.current = levels;
    if (index !== null) setPlace({ uri: file.uri, index, isPlaying });
    if (request) onRequestTaken();
  }, [levels, request]);

  const go = (to: number, play: boolean): void => {
    forgetVisit();
    setPlace({ uri: file.uri, index: to, isPlaying: play });
  };
  const entry = index === null || !isPlaying ? undefined : levels[index];
  if (levels.length === 0) return <Broken problem={collection.problems[0]} />;
  if (!entry) {
    const current = index === null ? null : Math.min(index, levels.length - 1);
    return (
      <StartScreen
        name={file.name}
        collection={collection}
        scores={scores}
        current={current}
        onChoose={(to) => go(to, true)}
      />
    );
  }
  const leave = (): void => go(entry.number - 1, false);
  if (!entry.level) return <Broken problem={entry.problems.find(isError) ?? entry.problems[0]} onLeave={leave} />;
  const next = levels.find(({ number, level }) => number > entry.number && level);
  return (
    <LevelPage
      key={keyOf(entry.level)}
      entry={entry}
      level={entry.level}
      settings={settings}
      scores={scores}
      action={request?.action ?? null}
      onLeave={leave}
      onNext={next && (() => go(next.number - 1, true))}
    />
  );
}

function Broken({ problem, onLeave }: { problem: Problem; onLeave?: () => void }): JSX.Element {
  useKeys({ Escape: onLeave });
  return (
    <Placeholder icon="tools" message={problem.message}>
      <div class="row">
        <Button
          isPrimary
          icon="go-to-file"
          label="Show me where"
          onClick={() => host.send(toHost.select, { span: problem.span })}
        />
        {onLeave && <Button icon="home" label="Levels" shortcut="Esc" onClick={onLeave} />}
      </div>
    </Placeholder>
  );
}
