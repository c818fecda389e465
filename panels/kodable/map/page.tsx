import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { NamedText } from '../../../app/common/messages';
import type { Settings } from '../../../app/common/settings';
import { fromPreview, type Offer } from '../../../app/kodable/messages';
import { centreOf, type Point } from '../../../art/common/geometry';
import { isError } from '../../../engine/common/problem';
import { t, tLesson } from '../../../engine/common/translation';
import type { MapLayout, ParsedMap, Solution } from '../../../engine/kodable';
import {
  describeProof,
  editMap,
  gridOf,
  limitProblems,
  parseMap,
  parText,
  Tile,
  starsText,
  tileIndexAt,
  unsolvableProblem,
} from '../../../engine/kodable';
import { Banner, Button, Chip, Header, IconButton, Placeholder, Stepper, type Tone } from '../../common/controls';
import { useEditedText } from '../../common/edited-text';
import { useRemembered } from '../../common/host';
import { redoInEditor, undoInEditor } from '../../common/keys';
import { usePalette } from '../layers';
import { MapCommands } from '../map-commands';
import { useSolution } from '../par';
import { Brushes } from './brushes';
import { Canvas } from './canvas';

/** A map on its own, to be painted. */
export function MapPage({
  file,
  settings,
  offers,
}: {
  file: NamedText;
  settings: Settings;
  offers: readonly Offer[];
}): JSX.Element {
  const { text, edit } = useEditedText(file, fromPreview.editMap, editMap);
  const parsed = useMemo(() => parseMap(text), [text]);
  const grid = useMemo(() => gridOf(parsed.layout), [parsed]);
  const solution = useSolution(parsed.map && text);
  const palette = usePalette();
  const [brush, setBrush] = useRemembered<Tile>('brush', Tile.Path);
  const { tone, message, at } = statusOf(parsed, solution);

  if (!grid) {
    const isEmpty = parsed.problems.some(({ code }) => code === 'empty-map');
    return (
      <Placeholder icon="map" message={message}>
        {isEmpty && <Button isPrimary label={t('Start with a small map')} onClick={() => edit({ kind: 'begin' })} />}
      </Placeholder>
    );
  }
  const stars = parsed.map?.bonuses.length;
  return (
    <main class="page">
      <Header
        title={tLesson(parsed.map?.title ?? file.name)}
        chips={
          <>
            {stars !== undefined && (
              <Chip name="stars" icon="star-full" tone="warning">
                {starsText(stars)}
              </Chip>
            )}
            {solution?.kind === 'solved' && <Chip name="par">{parText(solution)}</Chip>}
          </>
        }
      >
        <MapCommands offers={offers} settings={settings} isDisabled={!parsed.map} />
      </Header>
      <Canvas
        grid={grid}
        palette={palette}
        brush={brush}
        named={at}
        onPaint={(places) => edit({ kind: 'paint', tile: brush, places })}
      />
      <Banner tone={tone} message={message} />
      <section class="painter card" aria-label={t('Paint the map')}>
        <Brushes palette={palette} brush={brush} onChoose={setBrush} />
        <div class="sizes row wrap">
          <Stepper
            labels={[t('columns'), t('Fewer columns'), t('More columns')]}
            value={grid.width}
            least={1}
            onStep={(by) => edit({ kind: 'resize', side: 'width', by })}
          >
            {t('{columns, plural, one {# column} other {# columns}}', { columns: grid.width })}
          </Stepper>
          <Stepper
            labels={[t('rows'), t('Fewer rows'), t('More rows')]}
            value={grid.height}
            least={1}
            onStep={(by) => edit({ kind: 'resize', side: 'height', by })}
          >
            {t('{rows, plural, one {# row} other {# rows}}', { rows: grid.height })}
          </Stepper>
          <div class="row history">
            <IconButton icon="discard" label={t('Undo')} shortcut="Ctrl+Z" onClick={undoInEditor} />
            <IconButton icon="redo" label={t('Redo')} shortcut="Ctrl+Y" onClick={redoInEditor} />
          </div>
        </div>
      </section>
    </main>
  );
}

function statusOf(
  { map, layout, problems }: ParsedMap,
  solution: Solution | null,
): { tone: Tone; message: string; at?: Point } {
  if (!map) {
    const [{ message, span }] = problems.filter(isError);
    return { tone: 'bad', message, at: span.end - span.start === 1 ? centreOfText(layout, span.start) : undefined };
  }
  if (!solution) return { tone: 'plain', message: t('Looking for the shortest program…') };
  if (solution.kind === 'no-answer')
    return { tone: 'good', message: t('This map can be won, but it is too big to find its par in time.') };
  if (solution.kind === 'unsolvable') {
    const { message, span } = unsolvableProblem(map, layout, solution.reason);
    return { tone: 'warning', message, at: centreOf(map, tileIndexAt(layout, span.start)) };
  }
  const tooTight = limitProblems(map, layout, solution).at(0);
  return tooTight
    ? { tone: 'warning', message: tooTight.message }
    : {
        tone: 'good',
        message: `${t('This map can be won in {boxes, plural, one {# box} other {# boxes}}.', { boxes: solution.boxes })} ${describeProof(solution)}`,
      };
}

/** Rows of a broken map may differ in length, so a tile's index is not its cell. */
function centreOfText(layout: MapLayout, offset: number): Point | undefined {
  const index = tileIndexAt(layout, offset);
  const y = layout.rows.findLastIndex(({ first }) => first <= index);
  return y < 0 ? undefined : { x: index - layout.rows[y].first + 0.5, y: y + 0.5 };
}
