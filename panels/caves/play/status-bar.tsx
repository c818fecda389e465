import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Session } from '../../../app/caves/session';
import type { Palette } from '../../../art/caves/palette';
import { Sprite } from '../../../art/caves/pictures';
import { COLOURS, isKey, Tile } from '../../../engine/caves';
import { counted } from '../../../engine/common/words';
import { Chip, Icon } from '../../common/controls';

const Unseen = ({ text }: { text: string }): JSX.Element => <span class="screen-reader-only">{text}</span>;

const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** Diamonds, time, score and keys. */
export function StatusBar({ session, palette }: { session: Session; palette: Palette }): JSX.Element {
  const { game, isHurried } = session;
  const needed = game.cave.settings.diamonds;
  const hasKeys = useMemo(() => game.cave.tiles.some(isKey), [game]);
  return (
    <div class="chips status-bar">
      <Chip name="diamonds" tone={game.isExitOpen ? 'good' : 'plain'}>
        <Sprite kind={Tile.Diamond} palette={palette} />
        <Unseen text="Diamonds: " />
        {needed > 0 ? `${game.diamonds}/${needed}` : game.diamonds}
        {game.isExitOpen && <Icon name="check" />}
      </Chip>
      <Chip name="time" icon={isHurried ? 'warning' : 'clockface'} tone={isHurried ? 'bad' : 'plain'}>
        <Unseen text="Time: " />
        {clock(game.secondsLeft)}
      </Chip>
      <Chip name="score" icon="star-full">
        <Unseen text="Score: " />
        {game.score}
      </Chip>
      {hasKeys && (
        <Chip name="keys">
          {COLOURS.every((colour) => game.keys[colour] === 0) && 'No keys'}
          {COLOURS.map(
            (colour, index) =>
              game.keys[colour] > 0 && (
                <span key={colour} class="row" role="img" aria-label={counted(game.keys[colour], `${colour} key`)}>
                  <Sprite kind={(Tile.RedKey + index) as Tile} palette={palette} />
                  {game.keys[colour] > 1 && game.keys[colour]}
                </span>
              ),
          )}
        </Chip>
      )}
    </div>
  );
}
