import type { JSX } from 'preact';
import { counted } from '../../engine/common/words';
import {
  describeProgress,
  describeScore,
  isWon,
  scoreOf,
  stuckWarning,
  undoPush,
  verdictOf,
} from '../../engine/sokoban';
import { Banner, Button } from '../common/controls';
import type { ScreenProps } from './header';

/** The one thing that matters most just now. */
export function Status({ level, session, best, stuckCount }: ScreenProps & { stuckCount: number }): JSX.Element {
  const { game, note, hint, search } = session.state;
  if (search) {
    const { purpose, soFar } = search;
    // The count of positions changes too often to be read aloud.
    const message = purpose === 'hint' ? 'Looking for a hint.' : describeProgress(soFar?.solvable ? soFar : null);
    return (
      <Banner tone="hint" message={message}>
        <span class="quiet searching" aria-hidden="true">
          <span class="codicon codicon-loading codicon-modifier-spin" />
          {soFar && counted(soFar.positions, 'position')}
        </span>
        <Button icon="debug-stop" label="Stop" onClick={search.stop} />
      </Banner>
    );
  }
  if (note) return <Banner {...note} />;
  if (isWon(level, game)) return <Banner tone="good" message={verdictOf(level, game)} />;
  if (stuckCount > 0 && game.pushes === 0) {
    return <Banner tone="warning" message="This level can't be won: a box starts where it can never reach storage." />;
  }
  if (stuckCount > 0) {
    return (
      <Banner tone="warning" message={stuckWarning(stuckCount)}>
        <Button label="Undo the push" onClick={() => session.change(undoPush)} />
      </Banner>
    );
  }
  if (hint) {
    return (
      <Banner tone="hint" message={hint.message}>
        <Button label="Do it" shortcut="Enter" onClick={session.followHint} />
      </Banner>
    );
  }
  const message =
    best === null
      ? 'Push every box onto a diamond. Use the arrow keys, or click where to walk.'
      : `Your best is ${describeScore(scoreOf(best))}.`;
  return <Banner tone="plain" message={message} />;
}
