import type { ComponentChildren, JSX } from 'preact';
import { Mascot } from '../../../art/droids/droid';
import { PALETTES } from '../../../art/droids/palette';
import { capitalised } from '../../../engine/common/words';
import { useTheme } from '../common/appearance';
import type { Player } from './player';

export const TeamHeading = ({ player, children }: { player: Player; children?: ComponentChildren }): JSX.Element => (
  <div class="team-heading">
    <Mascot team={player.team} palette={PALETTES[useTheme()]} />
    <div class="names">
      <h2>{capitalised(player.team)}</h2>
      <p title={player.entry.name}>{player.entry.name}</p>
    </div>
    {children}
  </div>
);
