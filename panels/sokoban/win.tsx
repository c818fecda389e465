import type { JSX } from 'preact';
import { PALETTES } from '../../art/sokoban/palette';
import { Penguin } from '../../art/sokoban/penguin';
import { describeScore, isBetter, scoreOf } from '../../engine/sokoban';
import { useTheme } from '../common/appearance';
import { Button, Confetti } from '../common/controls';
import { Dialog } from '../common/screens';

interface WinProps {
  readonly moves: string;
  /** The level's best before this win. */
  readonly toBeat: string | null;
  readonly onAgain: () => void;
  readonly onWatch: () => void;
  readonly onNext?: () => void;
  readonly onLeave: () => void;
}

function compared(moves: string, toBeat: string): string {
  const best = describeScore(scoreOf(toBeat));
  if (isBetter(moves, toBeat)) return `A new best! It was ${best}.`;
  return isBetter(toBeat, moves) ? `Your best is ${best}.` : 'That matches your best.';
}

export function WinCard({ moves, toBeat, onAgain, onWatch, onNext, onLeave }: WinProps): JSX.Element {
  const buttons = (
    <>
      {onNext ? (
        <Button isPrimary icon="arrow-right" label="Next level" shortcut="Enter" onClick={onNext} />
      ) : (
        <Button isPrimary icon="home" label="All levels" shortcut="Enter" onClick={onLeave} />
      )}
      <Button
        look="compact"
        icon="debug-restart"
        label="Play again"
        shortcut="R"
        isDisabled={!moves}
        onClick={onAgain}
      />
      <Button look="compact" icon="play" label="Watch" isDisabled={!moves} onClick={onWatch} />
    </>
  );
  return (
    <>
      <Dialog title="You win!" tone="good" buttons={buttons}>
        <svg class="winner player cheering" viewBox="-.6 -.85 1.2 1.35" aria-hidden="true">
          <g class="body">
            <Penguin palette={PALETTES[useTheme()]} facing="Down" mood="cheering" stride={0} />
          </g>
        </svg>
        <p>
          <b>{describeScore(scoreOf(moves))}</b>
          {toBeat !== null && <span class="quiet">{compared(moves, toBeat)}</span>}
        </p>
      </Dialog>
      <Confetti />
    </>
  );
}
