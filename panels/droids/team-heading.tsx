import type { ComponentChildren, JSX } from 'preact';
import { toHost } from '../../app/common/messages';
import { Mascot } from '../../art/droids/droid';
import { PALETTES } from '../../art/droids/palette';
import { START_OF_TEXT } from '../../engine/common/text';
import { capitalised } from '../../engine/common/words';
import { useTheme } from '../common/appearance';
import { host } from '../common/host';
import type { Player } from './player';

/** A team's droid and name, and the name of its program, which opens the file. */
export function TeamHeading({ player, children }: { player: Player; children?: ComponentChildren }): JSX.Element {
  const { uri, name, isStock, failure } = player.entry;
  return (
    <div class="team-heading">
      <Mascot team={player.team} palette={PALETTES[useTheme()]} />
      <div class="names">
        <h2>{capitalised(player.team)}</h2>
        {uri && !isStock && !failure ? (
          <button
            type="button"
            class="file"
            title={`Open ${name}`}
            aria-label={`Open ${name}`}
            onClick={() => host.send(toHost.select, { span: START_OF_TEXT, uri })}
          >
            {name}
          </button>
        ) : (
          <p title={name}>{name}</p>
        )}
      </div>
      {children}
    </div>
  );
}
