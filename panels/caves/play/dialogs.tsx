import type { JSX } from 'preact';
import type { Session } from '../../../app/caves/session';
import type { Palette } from '../../../art/caves/palette';
import { Sprite } from '../../../art/caves/pictures';
import { playerVariant } from '../../../art/caves/sprites';
import { type CaveRecord, tableOf, Tile } from '../../../engine/caves';
import { counted, ordinal } from '../../../engine/common/words';
import { Button, Confetti } from '../../common/controls';
import { Dialog } from '../../common/screens';
import type { Outcome } from '../current-game';

interface Actions {
  readonly restart: () => void;
  readonly save: () => void;
  readonly load: () => void;
  readonly menu: () => void;
  /** Undefined unless there is a next level, and it is unlocked. */
  readonly next?: () => void;
}

export const PauseDialog = ({ session, actions }: { session: Session; actions: Actions }): JSX.Element => (
  <Dialog
    title="Paused"
    buttons={
      <>
        <Button isPrimary icon="play" label="Carry on" shortcut="Space" onClick={() => session.resume()} />
        <Button icon="save" label="Save" shortcut="Ctrl+S" onClick={actions.save} />
        <Button icon="folder-opened" label="Load" shortcut="Ctrl+O" onClick={actions.load} />
      </>
    }
  />
);

export interface PlayProps {
  readonly session: Session;
  readonly outcome: Outcome | null;
  readonly records: readonly CaveRecord[];
  /** The id of the player who is chosen now. */
  readonly profile: string | undefined;
  readonly palette: Palette;
  readonly actions: Actions;
}

function describePlace({ session: { origin, entry }, outcome, records, profile }: PlayProps): string {
  if (outcome?.failure) return outcome.failure;
  if (origin.level === null || !records.some(({ id }) => id === outcome?.record)) return '';
  const table = tableOf(records, origin.level);
  const index = table.findIndex(({ id }) => id === outcome?.record);
  if (index < 0)
    return table.some(({ run }) => run && run === entry.run) ? 'This game is in the high scores already.' : '';
  const whose = table[index].profile === profile ? '' : ` for ${table[index].name}`;
  return index === 0 ? `A new high score${whose}!` : `${ordinal(index + 1)} in the high scores${whose}`;
}

export function EndDialog(props: PlayProps): JSX.Element {
  const { session, palette, actions } = props;
  const { game, verdict } = session;
  const isWon = game.state === 'won';
  const next = isWon ? actions.next : undefined;
  return (
    <div class="ending">
      <Dialog
        // The next level unlocks a moment after the win, and its button must then take the focus.
        key={next ? 'next' : 'again'}
        title={isWon ? 'You made it!' : game.state === 'dead' ? 'Ouch!' : "Time's up!"}
        tone={isWon ? 'good' : 'bad'}
        buttons={
          <>
            {next && <Button isPrimary icon="arrow-right" label="Next level" onClick={next} />}
            <Button
              isPrimary={!next}
              icon="debug-restart"
              label={isWon ? 'Play again' : 'Try again'}
              shortcut="R"
              onClick={actions.restart}
            />
            <Button icon="home" label="Menu" shortcut="M" onClick={actions.menu} />
          </>
        }
      >
        <Sprite kind={Tile.Player} variant={playerVariant(isWon ? 'cheering' : 'dazed', null)} palette={palette} />
        <p>{verdict}</p>
        {isWon && (
          <p class="quiet">
            {counted(game.diamonds, 'diamond')} and {counted(game.secondsLeft, 'second')} to spare
          </p>
        )}
        <p role="status" class="place">
          {describePlace(props)}
        </p>
      </Dialog>
      {isWon && <Confetti />}
    </div>
  );
}
