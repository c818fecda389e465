import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { toHost } from '../../app/common/messages';
import { type Palette, PALETTES } from '../../art/sokoban/palette';
import { Penguin } from '../../art/sokoban/penguin';
import { Crates } from '../../art/sokoban/pieces';
import { Thumbnail } from '../../art/sokoban/warehouse';
import { START_OF_TEXT } from '../../engine/common/text';
import { counted, formatNumber } from '../../engine/common/words';
import { type Collection, describeScore, type LevelEntry, scoreOf } from '../../engine/sokoban';
import { useTheme } from '../common/appearance';
import { Banner, Button, Icon, IconButton } from '../common/controls';
import { host } from '../common/host';
import { type LevelChoice, LevelList } from '../common/screens';
import { useHomeFocus } from './focus';
import type { Scores } from './scores';

interface StartProps {
  readonly name: string;
  readonly collection: Collection;
  readonly scores: Scores;
  /** The level that was played last. */
  readonly current: number | null;
  readonly onChoose: (index: number) => void;
}

const LEVELS_A_PAGE = 200;
const CURRENT_CARD = '.level-card[tabindex="0"]';

/** The level's number comes first, unless its title says it already. */
export function headingOf({ number, title }: LevelEntry): string {
  if (title === String(number)) return `Level ${number}`;
  return new RegExp(`^(level )?${number}\\b`, 'i').test(title) ? title : `${number}. ${title}`;
}

export function StartScreen({ name, collection, scores, current, onChoose }: StartProps): JSX.Element {
  const { levels, title, author } = collection;
  const { trouble } = scores;
  const palette = PALETTES[useTheme()];
  const bests = useMemo(() => levels.map(({ level }) => level && scores.bestFor(level)), [levels, scores]);
  const solved = bests.filter((best) => best !== null).length;
  const focused = current ?? Math.max(0, bests.indexOf(null));
  const [chosenPage, setPage] = useState(Math.floor(focused / LEVELS_A_PAGE));
  const page = Math.min(chosenPage, Math.floor((levels.length - 1) / LEVELS_A_PAGE));
  const [first, end] = [page * LEVELS_A_PAGE, Math.min(levels.length, (page + 1) * LEVELS_A_PAGE)];
  const choices = useMemo(
    () => levels.slice(first, end).map((entry) => choiceOf(entry, bests[entry.number - 1], palette)),
    [bests, first, palette],
  );
  useHomeFocus(CURRENT_CARD);
  useLayoutEffect(() => document.querySelector(CURRENT_CARD)?.scrollIntoView({ block: 'nearest' }), []);

  return (
    <main class="page start">
      <header class="hero card">
        <svg viewBox="-.55 -.65 2.05 1.2" aria-hidden="true">
          <Crates palette={palette} look={solved === levels.length ? 'stored' : 'loose'} at={[{ x: 0.92, y: 0 }]} />
          <Penguin palette={palette} facing="Right" mood="pushing" stride={0.8} />
        </svg>
        <div>
          <h1>{title ?? name}</h1>
          {author !== null && <p class="quiet">by {author}</p>}
          <p class="tally">
            <progress max={levels.length} value={solved} aria-hidden="true" />
            <b>
              {formatNumber(solved)} of {formatNumber(levels.length)} solved
            </b>
          </p>
        </div>
      </header>
      {trouble && (
        <Banner tone="warning" message={trouble.message}>
          <Button
            label="Show file"
            onClick={() => host.send(toHost.select, { uri: trouble.uri, span: START_OF_TEXT })}
          />
        </Banner>
      )}
      {levels.length > LEVELS_A_PAGE && (
        <nav class="row pager" aria-label="Pages">
          <IconButton
            icon="chevron-left"
            label="Earlier levels"
            isDisabled={page === 0}
            onClick={() => setPage(page - 1)}
          />
          <span role="status">
            Levels {formatNumber(first + 1)} to {formatNumber(end)}
          </span>
          <IconButton
            icon="chevron-right"
            label="Later levels"
            isDisabled={end === levels.length}
            onClick={() => setPage(page + 1)}
          />
        </nav>
      )}
      <LevelList
        levels={choices}
        current={focused >= first && focused < end ? focused - first : 0}
        onChoose={(index) => onChoose(first + index)}
      />
    </main>
  );
}

function choiceOf(entry: LevelEntry, best: string | null, palette: Palette): LevelChoice {
  const { level, boxes } = entry;
  const title = headingOf(entry);
  if (!level) return { title, detail: 'Has an error', state: 'broken', picture: <Icon name="tools" /> };
  return {
    title,
    detail: best === null ? counted(boxes, 'box', 'boxes') : describeScore(scoreOf(best)),
    state: best === null ? 'open' : 'solved',
    picture: <Thumbnail level={level} palette={palette} />,
  };
}
