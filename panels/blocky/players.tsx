import type { JSX } from 'preact';
import { GoalIcon, MoveIcon } from '../../art/blocky/icons';
import type { Look } from '../../art/blocky/look';
import type { Position } from '../../engine/blocky';
import {
  describeGoal,
  GOAL_HELP,
  isFinished,
  namesOf,
  scoresOf,
  seatToMove,
  turnsLeft,
  winnersOf,
} from '../../engine/blocky';
import { counted } from '../../engine/common/words';
import { classes, Icon } from '../common/controls';
import { useKeys } from '../common/keys';

const GOAL_NAMES = { blob: 'Biggest blob', perimeter: 'Most on the edge' };

interface PlayersProps {
  readonly position: Position;
  readonly look: Look;
  readonly litSeat: number | null;
  readonly onLight: (seat: number | null) => void;
}

/** A card for each player. Pressing one lights the cells that score for them. */
export function Players({ position, look, litSeat, onLight }: PlayersProps): JSX.Element {
  const { players, canSmash } = position;
  const [names, scores, winners] = [namesOf(players), scoresOf(position), winnersOf(position)];
  const toggle = (seat: number): void => onLight(seat === litSeat ? null : seat);
  useKeys(Object.fromEntries(players.map((_, seat) => [seat + 1, () => toggle(seat)])));
  return (
    <div class="players" role="group" aria-label="Players">
      {players.map((player, seat) => {
        const isToMove = !isFinished(position) && seat === seatToMove(position);
        const turns = `${counted(turnsLeft(position, seat), 'turn')} left`;
        const smash = canSmash[seat] ? 'can smash' : 'smash used';
        return (
          <button
            type="button"
            key={seat}
            class={classes('player card', isToMove && 'to-move')}
            style={{ '--colour': look.colours[player.colour] }}
            title={`${GOAL_HELP[player.goal]} Press to light those cells (${seat + 1}).`}
            aria-label={`${names[seat]}: ${scores[seat]}. ${GOAL_NAMES[player.goal]}. ${turns}, ${smash}. Scores for ${describeGoal(player)}. Light the cells that score`}
            aria-pressed={seat === litSeat}
            aria-current={isToMove}
            onClick={() => toggle(seat)}
          >
            <GoalIcon goal={player} look={look} />
            <b class="name">
              {isToMove && <Icon name="triangle-right" />}
              {winners.includes(seat) && <Icon name="star-full" />}
              {names[seat]}
            </b>{' '}
            <span class="score" key={scores[seat]}>
              {scores[seat]}
            </span>{' '}
            <span class="goal">{GOAL_NAMES[player.goal]}</span>{' '}
            <span class="left quiet">
              {turns}
              {canSmash[seat] && <MoveIcon kind="smash" />}
              <Icon name={seat === litSeat ? 'eye' : 'eye-closed'} />
            </span>
          </button>
        );
      })}
    </div>
  );
}
