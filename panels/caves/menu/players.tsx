import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fromCaves } from '../../../app/caves/messages';
import type { Profile } from '../../../engine/caves';
import { messageOf } from '../../../engine/common/words';
import { Banner, Button, Icon, IconButton } from '../../common/controls';
import { host, useRemembered } from '../../common/host';
import { Dialog, useFocusOn } from '../../common/screens';

interface PlayersProps {
  readonly profiles: readonly Profile[];
  readonly profile: Profile | undefined;
  readonly onChoose: (profile: string) => void;
}

/** Chooses, adds and deletes profiles. */
export function Players({ profiles, profile, onChoose }: PlayersProps): JSX.Element {
  const section = useFocusOn<HTMLElement>('[aria-pressed="true"], input');
  const [name, setName] = useRemembered('typedName', '');
  const [failure, setFailure] = useState<string | null>(null);
  const [isAdding, setAdding] = useState(false);
  const [doomed, setDoomed] = useState<Profile | null>(null);

  const add = async (): Promise<void> => {
    if (isAdding) return;
    setAdding(true);
    try {
      const id = await host.request(fromCaves.createProfile, name);
      setName('');
      onChoose(id);
    } catch (error) {
      setFailure(messageOf(error));
    }
    setAdding(false);
  };
  const closeDialog = (): void => {
    setDoomed(null);
    section.current?.querySelector('input')?.focus();
  };

  return (
    <section class="menu-section" ref={section}>
      <h2>{profiles.length > 0 ? 'Who is playing?' : 'What is your name?'}</h2>
      {profiles.map((other) => (
        <div class="row" key={other.id} inert={doomed !== null}>
          <button
            type="button"
            class="button player"
            aria-pressed={other === profile}
            onClick={() => onChoose(other.id)}
          >
            <Icon name={other === profile ? 'check' : 'account'} />
            <bdi>{other.name}</bdi>
            <span class="quiet">Level {other.highestLevel}</span>
          </button>
          <IconButton icon="trash" label={`Delete ${other.name}`} onClick={() => setDoomed(other)} />
        </div>
      ))}
      <div class="row">
        <input
          type="text"
          aria-label="New player's name"
          placeholder="New player's name"
          value={name}
          onInput={({ currentTarget }) => {
            setName(currentTarget.value);
            setFailure(null);
          }}
          onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && void add()}
        />
        <Button isPrimary icon="add" label="Add player" onClick={() => void add()} />
      </div>
      {failure && <Banner tone="bad" message={failure} />}
      {doomed && (
        <div onKeyDown={({ key }) => key === 'Escape' && closeDialog()}>
          <Dialog
            title={`Delete ${doomed.name}?`}
            tone="warning"
            buttons={
              <>
                <Button isPrimary label="Keep" onClick={closeDialog} />
                <Button
                  icon="trash"
                  label="Delete"
                  onClick={() => {
                    host.send(fromCaves.deleteProfile, doomed.id);
                    closeDialog();
                  }}
                />
              </>
            }
          >
            <p>Their unlocked levels will be lost. Their high scores stay.</p>
          </Dialog>
        </div>
      )}
    </section>
  );
}
