import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { NamedText } from '../../../app/common/messages';
import type { Settings } from '../../../app/common/settings';
import { type DebugStop, fromPreview, type Offer } from '../../../app/kodable/messages';
import type { Attempt } from '../../../app/kodable/predictions';
import { finalMood, pickupsOf } from '../../../art/kodable/motion';
import { lastAtMost } from '../../../engine/common/text';
import { t, tLesson } from '../../../engine/common/translation';
import {
  type BoxEdit,
  boxesOf,
  boxesText,
  editBoxes,
  parText,
  type Solution,
  taskOf,
  titleFromName,
  withSuffix,
} from '../../../engine/kodable';
import { Button, Chip, classes, Header, IconButton, Placeholder } from '../../common/controls';
import { type EditedText, useEditedText } from '../../common/edited-text';
import { useHeadingFocus } from '../../common/focus';
import { host, useRemembered } from '../../common/host';
import { useKeys } from '../../common/keys';
import { type Playback, usePlayback } from '../../common/playback';
import { Transport } from '../../common/transport';
import { Builder } from '../boxes/builder';
import { MapCommands } from '../map-commands';
import { useSolution } from '../par';
import { askToFillSlot, askToPredict, type Caption, captionOf, NO_CAPTION } from './caption';
import { Guide } from './guide';
import { NextLessonButton, useHints } from './help';
import { type Level, useLevel } from './level';
import { useDebugFollowing, useRunPlayback } from './run-playback';
import { useRunSounds } from './run-sounds';
import { Stage } from './stage';
import { addressAt, addressOf, useSync } from './sync';

interface PageProps {
  readonly file: NamedText;
  readonly mapFile: NamedText | null;
  readonly failure: string | null;
  readonly settings: Settings;
  readonly offers: readonly Offer[];
  readonly isReleased: boolean;
  readonly isSoundOn: boolean;
  /** Set for one render, when the host asks for a hint. */
  readonly hintRequest: number | null;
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
      {mapFile && (
        <Button isPrimary label={t('Open the map')} onClick={() => host.send(fromPreview.openMap, mapFile.uri)} />
      )}
    </Placeholder>
  );
}

interface LevelProps extends PageProps {
  readonly document: EditedText<BoxEdit>;
  readonly level: Level;
  readonly error: string | null;
}

function LevelPage(props: LevelProps): JSX.Element {
  const { file, mapFile, settings, offers, isReleased, isSoundOn, hintRequest, debugStop, document, level, error } =
    props;
  const { map, program, trace } = level;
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
  usePlayback(playback, () => `${playback.step} ${playback.isAtEnd} ${playback.isMoving}`);
  const running =
    playback.step > 0 && !playback.isAtEnd ? (trace.segments.at(playback.step - 1)?.origin ?? null) : null;
  // The debugger marks the editor itself.
  const { litSteps, pick } = useSync(level, debugStop?.isOver === false ? null : running, !error);

  const solution = useSolution(level.mapText);
  const par = solution?.kind === 'solved' ? solution : null;
  const hints = useHints(attempt);
  const hinted = useMemo(
    () => (hints.box ? addressOf(hints.box) : hints.span && !error ? addressAt(program, hints.span.start + 1) : null),
    [hints.box, hints.span],
  );
  const hasHints = settings.hints !== 'none';
  useKeys({ h: hasHints ? hints.ask : undefined });
  useLayoutEffect(() => void (hintRequest && hints.ask()), [hintRequest]);
  useRunSounds(playback, trace, pickupPositions, isSoundOn);
  const task = useMemo(() => tLesson(taskOf(document.text)), [document.text]);
  // A lesson starts uncluttered, and a program of one's own with every tool.
  const [startsWithTools] = useState(task === '');
  const [chosenTools, showTools] = useRemembered<boolean | null>('tools', null);
  const hasTools = chosenTools ?? startsWithTools;

  useHeadingFocus();

  const isUnfinished = program.emptySlots.length > 0;
  const obstacle: Caption | null = error
    ? { tone: 'bad', message: error }
    : isUnfinished
      ? askToFillSlot()
      : isHeld
        ? askToPredict()
        : null;
  const isUntried = task !== '' && trace.boxes === 0;
  const caption = hints.caption ?? obstacle ?? (isUntried ? NO_CAPTION : captionOf(level, playback, par));
  const isWon = !obstacle && trace.outcome === 'won';
  const isCheering = isWon && playback.isAtEnd && !hints.caption;

  return (
    <main class={classes('lesson', hasTools && 'with-tools')}>
      <Header
        title={map.title ? tLesson(map.title) : titleFromName(withSuffix(file.name, ''))}
        chips={<Scores level={level} held={held} solution={solution} />}
      >
        <IconButton
          icon="music"
          label={t('Sounds')}
          isPressed={isSoundOn}
          onClick={() => host.send(fromPreview.setSound, { isOn: !isSoundOn })}
        />
        <IconButton icon="ellipsis" label={t('More tools')} isPressed={hasTools} onClick={() => showTools(!hasTools)} />
      </Header>
      <Guide
        task={task}
        caption={caption}
        isHintOpen={hints.caption !== null}
        mood={playback.isAtEnd && !obstacle ? finalMood(trace) : 'happy'}
        prize={isCheering ? { stars: map.bonuses.length, isAtPar: par !== null && trace.boxes <= par.boxes } : null}
      >
        {hints.buttons ??
          (hasHints && !isCheering && <Button icon="lightbulb" label={t('Hint')} shortcut="H" onClick={hints.ask} />)}
      </Guide>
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
      <div class="tools" hidden={!hasTools}>
        <Transport playback={playback} unit="move" onUse={release} isLengthHidden={isHeld} isPlayElsewhere />
        <div class="row">
          {mapFile && offers.includes('editMap') && (
            <IconButton
              icon="map"
              label={t('Edit the map')}
              onClick={() => host.send(fromPreview.openMap, mapFile.uri)}
            />
          )}
          <MapCommands offers={offers} settings={settings} />
        </div>
      </div>
      <Builder
        level={level}
        document={document}
        isLocked={error !== null}
        running={running}
        failed={isHeld || hinted ? null : (trace.failure?.origin ?? null)}
        hinted={hinted}
        onPick={pick}
      >
        <PlayButton
          playback={playback}
          isDisabled={error !== null || isUnfinished || trace.segments.length === 0}
          onUse={release}
        />
        {isWon && (playback.isAtEnd || !playback.isMoving) && <NextLessonButton />}
      </Builder>
    </main>
  );
}

function Scores({
  level: { map, program },
  held,
  solution,
}: {
  level: Level;
  held: number;
  solution: Solution | null;
}): JSX.Element {
  const boxes = useMemo(() => boxesOf(program), [program]);
  return (
    <>
      {map.bonuses.length > 0 && (
        <Chip name="stars" icon="star-full" tone="warning">
          {`${held}/${map.bonuses.length}`}
          <span class="screen-reader-only"> {t('stars')}</span>
        </Chip>
      )}
      <Chip name="boxes" tone={map.boxLimit !== null && boxes > map.boxLimit ? 'bad' : 'plain'}>
        {map.boxLimit === null
          ? boxesText(boxes)
          : t('{used} of {boxes, plural, one {# box} other {# boxes}}', { used: boxes, boxes: map.boxLimit })}
      </Chip>
      {solution?.kind === 'solved' && <Chip name="par">{parText(solution)}</Chip>}
      {solution?.kind === 'unsolvable' && (
        <Chip name="par" icon="warning" tone="bad">
          {t("can't be won")}
        </Chip>
      )}
    </>
  );
}

function PlayButton({
  playback,
  isDisabled,
  onUse,
}: {
  playback: Playback;
  isDisabled: boolean;
  onUse: () => void;
}): JSX.Element {
  const isPlaying = usePlayback(playback, () => playback.isPlaying);
  const label = isPlaying ? t('Pause') : t('Play');
  const toggle = (): void => {
    if (isDisabled) return;
    onUse();
    playback.toggle();
  };
  useKeys({ Space: toggle });
  return (
    <button
      type="button"
      class="button play"
      title={`${label} (Space)`}
      aria-label={label}
      aria-disabled={isDisabled}
      onClick={toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={isPlaying ? 'M6 5h3v14H6zM15 5h3v14h-3z' : 'M7 4l13 8-13 8z'} />
      </svg>
      <span class="label">{label}</span>
    </button>
  );
}
