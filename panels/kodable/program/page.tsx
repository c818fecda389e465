import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { NamedText } from '../../../app/common/messages';
import type { Settings } from '../../../app/common/settings';
import { type DebugStop, fromPreview, type Offer } from '../../../app/kodable/messages';
import type { Attempt } from '../../../app/kodable/predictions';
import { pickupsOf } from '../../../art/kodable/motion';
import { lastAtMost } from '../../../engine/common/text';
import { type BoxEdit, boxesText, editBoxes, parText } from '../../../engine/kodable';
import { Banner, Button, Chip, Header, IconButton, Placeholder } from '../../common/controls';
import { type EditedText, useEditedText } from '../../common/edited-text';
import { host } from '../../common/host';
import { useKeys } from '../../common/keys';
import { usePlayback } from '../../common/playback';
import { Transport } from '../../common/transport';
import { Builder } from '../boxes/builder';
import { useSolution } from '../par';
import { type Caption, captionOf, PREDICT } from './caption';
import { NextLessonButton, useHints } from './help';
import { type Level, useLevel } from './level';
import { useDebugFollowing, useRunPlayback } from './run-playback';
import { Stage } from './stage';
import { addressOf, useSync } from './sync';

interface PageProps {
  readonly file: NamedText;
  readonly mapFile: NamedText | null;
  readonly failure: string | null;
  readonly settings: Settings;
  readonly offers: readonly Offer[];
  readonly isReleased: boolean;
  readonly debugStop: DebugStop | null;
}

/** A program on its map. */
export function ProgramPage(props: PageProps): JSX.Element {
  const { file, mapFile, failure } = props;
  const document = useEditedText(file, fromPreview.editBoxes, editBoxes);
  const { level, error } = useLevel(document.text, mapFile, failure);
  if (level) return <LevelPage {...props} document={document} level={level} error={error} />;
  return (
    <Placeholder icon="map" message={error ?? ''}>
      {mapFile && <Button isPrimary label="Open the map" onClick={() => host.send(fromPreview.openMap, mapFile.uri)} />}
    </Placeholder>
  );
}

interface LevelProps extends PageProps {
  readonly document: EditedText<BoxEdit>;
  readonly level: Level;
  readonly error: string | null;
}

function LevelPage(props: LevelProps): JSX.Element {
  const { file, mapFile, settings, offers, isReleased, debugStop, document, level, error } = props;
  const { map, trace } = level;
  const attempt = useMemo(() => ({ program: document.text, map: level.mapText }), [document.text, level.mapText]);
  // The page's own edits and presses show before the application has heard of them.
  const [pressed, setPressed] = useState<Attempt>();
  const isShown = pressed === attempt || (isReleased && document.text === file.text);
  const isHeld = settings.predictFirst && trace.boxes > 0 && !isShown;
  const release = (): void => {
    if (!isHeld) return;
    setPressed(attempt);
    host.send(fromPreview.played, attempt);
  };

  const playback = useRunPlayback(file.uri, level, isHeld);
  useDebugFollowing(playback, debugStop, release);
  const pickups = useMemo(() => pickupsOf(map, trace), [trace]);
  const pickupPositions = useMemo(() => pickups.map(({ position }) => position), [pickups]);
  const held = usePlayback(playback, () => lastAtMost(pickupPositions, playback.position) + 1);
  usePlayback(playback, () => `${playback.step} ${playback.isAtEnd}`);
  const running =
    playback.step > 0 && !playback.isAtEnd ? (trace.segments.at(playback.step - 1)?.origin ?? null) : null;
  // The debugger marks the editor itself.
  const { litSteps, pick } = useSync(level, debugStop?.isOver === false ? null : running, !error);

  const solution = useSolution(level.mapText);
  const par = solution?.kind === 'solved' ? solution : null;
  const hints = useHints(attempt);
  useKeys({ h: hints.ask });
  const caption: Caption =
    hints.caption ?? (error ? { tone: 'bad', message: error } : isHeld ? PREDICT : captionOf(level, playback, par));
  const isWon = !error && !isHeld && trace.outcome === 'won';
  const isOverLimit = map.boxLimit !== null && trace.boxes > map.boxLimit;

  return (
    <main class="page">
      <Header
        title={map.title ?? file.name}
        chips={
          <>
            {map.bonuses.length > 0 && (
              <Chip name="stars" icon="star-full" tone={held === map.bonuses.length ? 'good' : 'warning'}>
                {held}/{map.bonuses.length}
                <span class="screen-reader-only"> stars</span>
              </Chip>
            )}
            <Chip name="boxes" icon="primitive-square" tone={isOverLimit ? 'bad' : 'plain'}>
              {map.boxLimit === null ? boxesText(trace.boxes) : `${trace.boxes} of ${boxesText(map.boxLimit)}`}
            </Chip>
            {par && <Chip name="par">{parText(par)}</Chip>}
            {solution?.kind === 'unsolvable' && (
              <Chip name="par" icon="warning" tone="bad">
                can't be won
              </Chip>
            )}
          </>
        }
      >
        {mapFile && offers.includes('editMap') && (
          <IconButton icon="map" label="Edit the map" onClick={() => host.send(fromPreview.openMap, mapFile.uri)} />
        )}
        {offers.includes('exportPicture') && (
          <IconButton
            icon="device-camera"
            label="Export picture"
            onClick={() => host.send(fromPreview.command, 'exportPicture')}
          />
        )}
        {!settings.hideAnswers && offers.includes('solve') && (
          <IconButton icon="wand" label="Solve map" onClick={() => host.send(fromPreview.command, 'solve')} />
        )}
      </Header>
      <Stage
        key={mapFile?.uri}
        level={level}
        playback={playback}
        pickups={pickups}
        held={held}
        isPathHidden={isHeld}
        litSteps={litSteps}
        namedTile={caption.tile ?? null}
        onPickStep={(step) => pick(step === null ? null : addressOf(trace.segments[step].origin))}
      />
      <Banner tone={caption.tone} message={caption.message}>
        {hints.buttons ??
          (isWon ? (
            <NextLessonButton />
          ) : (
            <Button look="compact" icon="lightbulb" label="Hint" shortcut="H" onClick={hints.ask} />
          ))}
      </Banner>
      <Transport playback={playback} unit="move" onUse={release} isLengthHidden={isHeld} />
      <Builder
        level={level}
        document={document}
        isLocked={error !== null}
        running={running}
        failed={hints.box ?? (isHeld ? null : (trace.failure?.origin ?? null))}
        onPick={pick}
      />
    </main>
  );
}
