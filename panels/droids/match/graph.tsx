import type { JSX } from 'preact';
import { tidy } from '../../../art/common/geometry';
import { Mascot } from '../../../art/droids/droid';
import { PALETTES } from '../../../art/droids/palette';
import { type Recording, TEAMS } from '../../../engine/droids';
import { useTheme } from '../../common/appearance';

const MOST_POINTS = 500;
/** The graph starts this wide, and then stretches, so that the early turns can be read. */
const FIRST_TURNS = 30;

/** Each team's droids up to this turn. Red's line is solid and blue's is dashed, and each ends in its droid. */
export function Graph({ recording: { frames, settings }, turn }: { recording: Recording; turn: number }): JSX.Element {
  const palette = PALETTES[useTheme()];
  const [total, now] = [settings.count * 2, frames[turn]];
  const turns = Math.min(frames.length - 1, Math.max(FIRST_TURNS, turn));
  const stride = Math.ceil(turns / MOST_POINTS);
  const shown = [...Array.from({ length: Math.ceil(turn / stride) }, (_, point) => frames[point * stride]), now];
  const x = (at: number): number => tidy((at / turns) * 100);
  const y = (droids: number): number => tidy(100 - (droids / total) * 100);
  return (
    <figure
      class="graph card"
      role="img"
      aria-label={`Droids over time. Each team had ${settings.count}; at turn ${turn}, Red has ${now.red} and Blue has ${now.blue}.`}
    >
      <div class="axis quiet">
        <span>{total}</span>
        <span>{settings.count}</span>
        <span>0</span>
      </div>
      <div class="plot">
        <svg class="lines" viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="rule" d="M0 0H100M0 50H100M0 100H100" />
          {TEAMS.map((team) => {
            const points = shown.map((frame) => `${x(frame.turn)},${y(frame[team])}`).join(' ');
            return (
              <g key={team} class={`team-${team}`}>
                <polygon points={`0,100 ${points} ${x(turn)},100`} />
                <polyline points={points} />
              </g>
            );
          })}
        </svg>
        <div class="span quiet">
          <span>start</span>
          <span>droids in each team</span>
          <span>turn {turns}</span>
        </div>
        {TEAMS.map((team) => (
          <span key={team} class="tip" style={{ left: `${x(turn)}%`, top: `${y(now[team])}%` }}>
            <Mascot team={team} palette={palette} />
          </span>
        ))}
      </div>
    </figure>
  );
}
