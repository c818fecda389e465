import type { JSX } from 'preact';
import type { Session } from '../../app/sokoban/session';
import { counted } from '../../engine/common/words';
import { type Level, type LevelEntry, type Moment, storedCount } from '../../engine/sokoban';
import { Button, Chip, Header, IconButton } from '../common/controls';
import { useKeys } from '../common/keys';
import { headingOf } from './start';

export interface ScreenProps {
  readonly entry: LevelEntry;
  readonly level: Level;
  readonly session: Session;
  readonly best: string | null;
  readonly onLeave: () => void;
}

interface HeaderProps extends ScreenProps {
  readonly moment: Moment;
  /** What Copy copies. */
  readonly moves: string;
}

/** The title, the counts, and what works both in play and in a replay. */
export function LevelHeader({ entry, level, session, moment, moves, onLeave }: HeaderProps): JSX.Element {
  const stored = storedCount(level, moment);
  const copy = (): void => session.copy(moves);
  useKeys({ Escape: onLeave, 'Ctrl+c': copy, 'Ctrl+v': session.paste });
  return (
    <>
      <Header title={headingOf(entry)}>
        <IconButton icon="copy" label="Copy moves" shortcut="Ctrl+C" onClick={copy} />
        <IconButton icon="clippy" label="Paste moves" shortcut="Ctrl+V" onClick={session.paste} />
        <Button look="compact" icon="home" label="Levels" shortcut="Esc" onClick={onLeave} />
      </Header>
      <div class="counts">
        <Chip name="stored" icon="package" tone={stored === moment.boxes.length ? 'good' : 'plain'}>
          {stored}/{moment.boxes.length}
          <span class="screen-reader-only"> on storage</span>
        </Chip>
        <Chip name="moves">{counted(moment.moves, 'move')}</Chip>
        <Chip name="pushes">{counted(moment.pushes, 'push', 'pushes')}</Chip>
        {entry.author !== null && <span class="quiet author">by {entry.author}</span>}
      </div>
    </>
  );
}
