import type { JSX } from 'preact';
import { GoalIcon } from '../../art/blocky/icons';
import type { Look } from '../../art/blocky/look';
import { describeResult, isHuman, namesOf, type Position, scoresOf, winnersOf } from '../../engine/blocky';
import { Button, Confetti, IconButton } from '../common/controls';
import { useKeys } from '../common/keys';
import { Dialog } from '../common/screens';

interface EndProps {
  readonly position: Position;
  readonly look: Look;
  readonly onNewGame: () => void;
  readonly onReplay: () => void;
  readonly onClose: () => void;
}

export function EndScreen({ position, look, onNewGame, onReplay, onClose }: EndProps): JSX.Element {
  const { players } = position;
  const [names, scores] = [namesOf(players), scoresOf(position)];
  const isCheered = winnersOf(position).some((seat) => isHuman(players[seat]));
  const ranking = [...players.keys()].sort((a, b) => scores[b] - scores[a]);
  useKeys({ Escape: onClose });
  return (
    <>
      <Dialog
        title={describeResult(position)}
        tone={isCheered ? 'good' : 'plain'}
        buttons={
          <>
            <Button isPrimary label="New game" shortcut="N" onClick={onNewGame} />
            <Button look="compact" icon="history" label="Watch again" shortcut="W" onClick={onReplay} />
            <IconButton icon="close" label="See the board" shortcut="Escape" onClick={onClose} />
          </>
        }
      >
        <ol class="ranking">
          {ranking.map((seat) => (
            <li
              key={seat}
              style={{
                '--colour': look.colours[players[seat].colour],
                '--share': scores[seat] / Math.max(1, ...scores),
              }}
            >
              <GoalIcon goal={players[seat]} look={look} />
              <span>{names[seat]}</span>
              <i />
              <b>{scores[seat]}</b>
            </li>
          ))}
        </ol>
      </Dialog>
      {isCheered && <Confetti />}
    </>
  );
}
