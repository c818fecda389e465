import type { JSX } from 'preact';
import { RANGES, type Settings } from '../../../engine/droids';

const FIELDS: readonly (readonly [name: keyof Settings, label: string, help: string])[] = [
  ['size', 'Size', "The side of the arena's floor, in tiles"],
  ['count', 'Count', 'The droids in each team'],
  ['turns', 'Turns', 'The turn after which the larger team wins'],
  ['seed', 'Seed', 'Decides where the droids start, and the order in which they act'],
];

/** An empty field is kept as a number that no setting takes. */
const BLANK = -1;

export const SettingsForm = ({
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
