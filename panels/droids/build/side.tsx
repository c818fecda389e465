import type { ComponentChildren, JSX } from 'preact';
import { toHost } from '../../../app/common/messages';
import { fromArena } from '../../../app/droids/messages';
import { isError, withLineNumber } from '../../../engine/common/problem';
import type { Span } from '../../../engine/common/text';
import { capitalised } from '../../../engine/common/words';
import { Banner, Button } from '../../common/controls';
import { host } from '../../common/host';
import { Listing } from '../listing';
import type { Player } from '../player';
import { TeamHeading } from '../team-heading';

/** One player's half of the page. The children are its keypad. */
export function Side({ player, children }: { player: Player; children: ComponentChildren }): JSX.Element {
  const { team, entry, program, pad, opening } = player;
  const { uri, isStock, failure } = entry;
  const name = capitalised(team);
  const open = (span: Span): void => void (uri && host.send(toHost.select, { span, uri }));
  const error = program.problems.find(isError);
  // A loop that has only just been opened is not yet a mistake.
  const warning = program.problems.find(
    ({ severity, span }) => severity === 'warning' && span.start !== program.words[pad.after]?.start,
  );
  const problem = error ?? warning;
  const gap = { after: pad.after, text: opening ? `${opening}-next-is-…` : 'next word' };
  const where = `after ${program.words[pad.after]?.keyword ?? 'nothing'}, word ${pad.after + 1} of ${program.words.length}`;

  return (
    <section class={`side team-${team}`} aria-label={`${name} team`}>
      <TeamHeading player={player}>
        <Button icon="hubot" label="Choose" onClick={() => host.send(fromArena.choose, team)} />
      </TeamHeading>
      <div class="program">
        {program.isValid && (
          <Listing
            label={`${name}'s program`}
            program={program}
            gap={isStock ? undefined : gap}
            onPick={isStock ? undefined : player.goTo}
          />
        )}
        {failure ? (
          <Banner tone="bad" message={failure} />
        ) : (
          problem && (
            <Banner tone={error ? 'bad' : 'warning'} message={withLineNumber(pad.text, problem)}>
              {error && <Button label="Show me" onClick={() => open(error.span)} />}
            </Banner>
          )
        )}
      </div>
      <p class="screen-reader-only" role="status">
        {program.isValid && !isStock && `${name}: ${opening ? `choose what ${opening} looks for` : where}.`}
      </p>
      {children ?? (
        <div class="stock-note">
          <p class="quiet">{entry.name} is a stock opponent, ready to fight.</p>
          <Button icon="copy" label="Change a copy" onClick={() => host.send(fromArena.copy, team)} />
        </div>
      )}
    </section>
  );
}
