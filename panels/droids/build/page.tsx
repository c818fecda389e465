import type { JSX } from 'preact';
import type { KeyMap } from '../../../app/droids/keys';
import { capitalised } from '../../../engine/common/words';
import { RANGES, recordingProblem, type Settings, TEAMS } from '../../../engine/droids';
import { Banner, Button, Header } from '../../common/controls';
import { useKeys } from '../../common/keys';
import type { Players } from '../player';
import { useControls } from './controls';
import { Keypad } from './keypad';
import { Side } from './side';

interface BuildProps {
  readonly players: Players;
  readonly keys: KeyMap;
  readonly settings: Settings;
  readonly onSettings: (settings: Settings) => void;
  readonly onFight: () => void;
}

const WELCOME = "Every droid runs its team's program, again and again. Hack all the other team's droids to win!";

export function BuildPage({ players, keys: savedKeys, settings, onSettings, onFight }: BuildProps): JSX.Element {
  const { keys, remapping, toggleRemapping, resetKeys, press } = useControls(players, savedKeys);
  const broken = TEAMS.find((team) => !players[team].program.isValid);
  const obstacle = broken
    ? `${capitalised(broken)}'s program can't run yet. Fix it, or choose another.`
    : recordingProblem(settings);
  useKeys({ 'Ctrl+Enter': obstacle ? undefined : onFight });
  const waiting = remapping?.waiting;

  return (
    <main class="page build">
      <Header title="Program your droids">
        <Button
          look="compact"
          icon="record-keys"
          label="Change keys"
          isPressed={Boolean(remapping)}
          onClick={toggleRemapping}
        />
      </Header>
      {remapping ? (
        <Banner
          tone="hint"
          message={
            waiting
              ? `Press the new key for ${capitalised(waiting.team)}'s ${waiting.button}. If it is in use, the two swap.`
              : 'Pick a button, then press its new key.'
          }
        >
          <Button label="Reset keys" onClick={resetKeys} />
          <Button isPrimary label="Done" shortcut="Escape" onClick={toggleRemapping} />
        </Banner>
      ) : (
        <Banner tone={obstacle ? 'bad' : 'plain'} message={obstacle ?? WELCOME} />
      )}
      <div class="sides">
        {TEAMS.map((team) => (
          <Side key={team} player={players[team]}>
            {players[team].entry.isStock && !remapping ? undefined : (
              <Keypad
                player={players[team]}
                keys={keys[team]}
                remapping={remapping ? { waiting: waiting?.team === team ? waiting.button : undefined } : undefined}
                onPress={(button) => press(team, button)}
              />
            )}
          </Side>
        ))}
      </div>
      <footer class="launch">
        <SettingsForm settings={settings} onChange={onSettings} />
        <Button
          isPrimary
          icon="play"
          label="Fight!"
          shortcut="Ctrl+Enter"
          isDisabled={Boolean(obstacle)}
          onClick={onFight}
        />
      </footer>
    </main>
  );
}

const FIELDS: readonly (readonly [name: keyof Settings, label: string, help: string])[] = [
  ['size', 'Size', "The side of the arena's floor, in tiles"],
  ['count', 'Count', 'The droids in each team'],
  ['turns', 'Turns', 'The turn after which the larger team wins'],
  ['seed', 'Seed', 'Decides where the droids start, and the order in which they act'],
];

/** An empty field is kept as a number that no setting takes. */
const BLANK = -1;

const SettingsForm = ({
  settings,
  onChange,
}: {
  settings: Settings;
  onChange: (settings: Settings) => void;
}): JSX.Element => (
  <div class="settings" role="group" aria-label="Match settings">
    {FIELDS.map(([name, label, help]) => (
      <label key={name} title={help}>
        <span class="quiet">{label}</span>
        <input
          type="number"
          min={RANGES[name][0]}
          max={RANGES[name][1]}
          value={settings[name] === BLANK ? '' : settings[name]}
          onInput={({ currentTarget: { value } }) => onChange({ ...settings, [name]: value ? Number(value) : BLANK })}
        />
      </label>
    ))}
  </div>
);
