import type { JSX } from 'preact';
import type { Level } from '../../../app/caves/levels';
import { type CaveRecord, type Profile, tableOf } from '../../../engine/caves';
import { classes } from '../../common/controls';
import { useRemembered } from '../../common/host';

interface ScoresProps {
  readonly levels: readonly Level[];
  readonly records: readonly CaveRecord[];
  readonly profile: Profile | undefined;
}

/** The ten best scores of one level at a time. */
export function Scores({ levels, records, profile }: ScoresProps): JSX.Element {
  const [shown, setShown] = useRemembered('scoresOf', levels.at(0)?.level ?? '');
  const table = tableOf(records, shown);
  return (
    <section class="menu-section">
      <h2>High scores</h2>
      <select aria-label="Level" value={shown} onChange={({ currentTarget }) => setShown(currentTarget.value)}>
        {levels.map(({ level, title }) => (
          <option key={level} value={level}>
            {title}
          </option>
        ))}
      </select>
      {table.length === 0 ? (
        <p class="card quiet">Nobody has finished this level yet. Be the first!</p>
      ) : (
        <table class="scores">
          <thead>
            <tr>
              <th>Place</th>
              <th>Player</th>
              <th>Score</th>
            </tr>
          </thead>
          <tbody>
            {table.map((win, index) => (
              <tr key={win.id} class={classes(win.profile === profile?.id && 'own')}>
                <td>
                  <span class="medal">{index + 1}</span>
                </td>
                <td>
                  <bdi>{win.name}</bdi>
                </td>
                <td>{win.score}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
