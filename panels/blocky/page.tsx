import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fromBlocky } from '../../app/blocky/messages';
import { toHost } from '../../app/common/messages';
import type { Look } from '../../art/blocky/look';
import type { Game } from '../../engine/blocky';
import { Banner, Button, Header, IconButton } from '../common/controls';
import { host, useRemembered } from '../common/host';
import { undoKeys, useKeys } from '../common/keys';
import { Transport } from '../common/transport';
import { captionOf } from './caption';
import { EndScreen } from './end-screen';
import type { GameFile } from './game-file';
import { Moves, Picker } from './moves';
import { Players } from './players';
import { Stage } from './stage';
import { useTimeline } from './timeline';
import { type Turn, useTurn } from './turn';

const newGame = (): void => host.send(fromBlocky.newGame, undefined);

export const ShowError = ({ file: { error } }: { file: GameFile }): JSX.Element | null =>
  error && <Button label="Show me" onClick={() => host.send(toHost.select, { span: error.span })} />;

export function GamePage({ file, game, look }: { file: GameFile; game: Game; look: Look }): JSX.Element {
  const timeline = useTimeline(file, game);
  const turn = useTurn(file, game, timeline);
  const { shown, isReplaying, toggleReplay } = timeline;
  const { phase, position } = turn;
  const [litSeat, setLitSeat] = useRemembered<number | null>(`lit ${file.uri}`, null);
  const [isEndClosed, setIsEndClosed] = useRemembered(`closed ${file.uri}`, false);
  useLayoutEffect(() => void (phase === 'over' || phase === 'replay' || setIsEndClosed(false)), [phase]);
  const isEndShown = phase === 'over' && shown === position && !isEndClosed;

  // At first, and whenever the focused button has gone, the board takes the focus.
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!document.hasFocus() || document.activeElement !== document.body) return;
    page.current?.querySelector<HTMLElement>('.board-view')?.focus();
  });

  const [undo, redo] = isReplaying ? [] : [file.undo, file.redo];
  const [tryUndo, tryRedo] = [(): void => undo?.(), (): void => redo?.()];
  const step = nextStep(file, turn);
  useKeys({
    ...undoKeys(tryUndo, tryRedo),
    u: tryUndo,
    y: tryRedo,
    '?': turn.askForHint,
    w: toggleReplay,
    n: newGame,
    Space: step?.run,
    Escape: isReplaying ? toggleReplay : undefined,
  });

  return (
    <main class="page blocky" data-phase={phase} ref={page}>
      <Header title={file.name}>
        <IconButton icon="discard" label="Undo" shortcut="U" isDisabled={!undo} onClick={tryUndo} />
        <IconButton icon="redo" label="Redo" shortcut="Y" isDisabled={!redo} onClick={tryRedo} />
        <IconButton
          icon="lightbulb"
          label="Hint"
          shortcut="?"
          isDisabled={phase !== 'human'}
          onClick={turn.askForHint}
        />
        <IconButton
          icon="history"
          label="Replay"
          shortcut="W"
          isPressed={isReplaying}
          isDisabled={!isReplaying && game.moves.length === 0}
          onClick={toggleReplay}
        />
        <IconButton icon="add" label="New game" shortcut="N" onClick={newGame} />
      </Header>
      <Players position={shown} look={look} litSeat={litSeat} onLight={setLitSeat} />
      <Stage game={game} look={look} timeline={timeline} turn={turn} lit={game.players[litSeat ?? -1]}>
        {isEndShown && (
          <EndScreen
            position={position}
            look={look}
            onNewGame={newGame}
            onReplay={toggleReplay}
            onClose={() => setIsEndClosed(true)}
          />
        )}
      </Stage>
      {isReplaying ? (
        <div class="picker row">
          <Button icon="arrow-left" label="Back to the game" shortcut="W" onClick={toggleReplay} />
        </div>
      ) : (
        <Picker turn={turn} />
      )}
      <Banner {...captionOf(file, game, timeline, turn)}>
        <ShowError file={file} />
        {step && <Button isPrimary={phase !== 'computer'} label={step.label} shortcut="Space" onClick={step.run} />}
      </Banner>
      {isReplaying ? <Transport playback={timeline.playback} unit="move" /> : <Moves turn={turn} />}
    </main>
  );
}

/** What the banner's button and Space do. */
function nextStep(
  file: GameFile,
  { phase, position, hint, computer }: Turn,
): { label: string; run: () => void } | null {
  if (phase === 'paused') return { label: position.played === 0 ? 'Start' : 'Go on', run: () => file.setRunning(true) };
  if (phase === 'computer') return { label: computer.failure ? 'OK' : 'Pause', run: () => file.setRunning(false) };
  const move = hint?.move;
  return move ? { label: 'Do it', run: () => file.play(move) } : null;
}
