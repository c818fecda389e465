import type { JSX } from 'preact';
import { counted, formatNumber, printable } from '../../engine/common/words';
import { type Ranking, recordOf, type Settings } from '../../engine/droids';
import { htmlPage } from '../common/html-page';
import { SCRIPT, STYLE } from './tournament-page-code';

export const TOURNAMENT_PAGE = 'tournament';

export interface TournamentReport extends Ranking {
  readonly title: string;
  readonly settings: Settings;
  readonly games: number;
  /** The files that did not play. */
  readonly broken: readonly string[];
  /** Each entry's path as one word of a command, in the order of the standings. */
  readonly words: readonly string[];
  /** Where those words can be typed, such as `a terminal`. */
  readonly shell: string;
}

const nameOf = (file: string): string => printable(file.replace(/\.droid$/i, ''));

/** From always lost to always won. */
const SHADES = 'abcde';

export function tournamentPage(report: TournamentReport): string {
  const { title, standings, broken, games, settings } = report;
  const matches = standings.length * (standings.length - 1) * games;
  return htmlPage(
    { kind: TOURNAMENT_PAGE, title: `DroidCo tournament: ${title}`, style: STYLE, script: SCRIPT },
    <main>
      <h1>DroidCo tournament: {printable(title)}</h1>
      <p>
        {counted(standings.length, 'program')} played {counted(matches, 'match', 'matches')}, with{' '}
        {counted(settings.count, 'droid')} a team, on {settings.size} × {settings.size} tiles, for up to{' '}
        {counted(settings.turns, 'turn')}.
      </p>
      {broken.length > 0 && <p>Did not play, because of an error: {broken.map(nameOf).join(', ')}.</p>}
      <RankingTable {...report} />
      <div class="sides">
        <HeadToHead {...report} />
        <Replay {...report} />
      </div>
    </main>,
  );
}

function RankingTable({ standings }: Ranking): JSX.Element {
  // Those who are level share a place.
  const placeOf = (index: number): number =>
    1 + standings.findIndex(({ wins, draws }) => wins === standings[index].wins && draws === standings[index].draws);
  return (
    <section>
      <h2 id="ranking">Ranking</h2>
      <div class="scrolls ranking" tabIndex={0} role="group" aria-labelledby="ranking">
        <table>
          <thead>
            <tr>
              {['Place', 'Program', 'Wins', 'Draws', 'Losses', 'Won'].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ file, wins, draws, losses }, index) => {
              const share = `${Math.round((100 * wins) / (wins + draws + losses))}%`;
              return (
                <tr>
                  <td>{placeOf(index)}</td>
                  <th scope="row">{nameOf(file)}</th>
                  {[wins, draws, losses].map((count) => (
                    <td>{formatNumber(count)}</td>
                  ))}
                  <td class="share" style={{ '--share': share }}>
                    {share}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function HeadToHead({ standings, series, games }: TournamentReport): JSX.Element {
  const cell = (row: number, column: number): JSX.Element => {
    if (row === column) return <td />;
    const { wins, losses } = recordOf(series[row][column], series[column][row]);
    const lead = Math.sign(wins - losses) * (Math.abs(wins - losses) > games ? 2 : 1);
    return <td class={SHADES[2 + lead]}>{wins}</td>;
  };
  return (
    <section>
      <h2 id="head-to-head">Head to head</h2>
      <p>
        The row's wins against the column, out of {formatNumber(2 * games)}: <span class="e">mostly won</span>{' '}
        <span class="c">level</span> <span class="a">mostly lost</span>. Click one to see its matches.
      </p>
      <div class="scrolls" tabIndex={0} role="group" aria-labelledby="head-to-head">
        <table id="pairs">
          <thead>
            <tr>
              <td />
              {standings.map(({ file }) => (
                <th scope="col" title={nameOf(file)}>
                  <span>{nameOf(file)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ file }, row) => (
              <tr data-series={series[row].join(' ')}>
                <th scope="row" title={nameOf(file)}>
                  {nameOf(file)}
                </th>
                {standings.map((_, column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Replay({ standings, words, shell, settings: { size, count, turns, seed } }: TournamentReport): JSX.Element {
  const flags = `--size ${size} --count ${count} --turns ${turns} --speed 10 --watch`;
  return (
    <section id="replay" data-seed={seed} data-flags={flags}>
      <h2>Replay a match</h2>
      {['Program', 'Against'].map((label, side) => (
        <label>
          {label}
          <select>
            {standings.map(({ file }, index) => (
              <option value={printable(words[index])} selected={index === side}>
                {nameOf(file)}
              </option>
            ))}
          </select>
        </label>
      ))}
      <fieldset id="matches" />
      <p>Type this in {shell}, in the folder where the tournament was run:</p>
      <output>
        kodable droids fight {printable(words[0])} {printable(words[1])} --seed {seed} {flags}
      </output>
    </section>
  );
}
