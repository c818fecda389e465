import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MOST_HAND_IN_BYTES, safeName, tooBig } from '../../app/kodable/player/hand-in';
import { fragmentOf, packMap } from '../../app/kodable/player/links';
import type { Player } from '../../app/kodable/player/player';
import { LONGEST_NAME, type Pupil, shownName } from '../../app/kodable/player/pupils';
import { type OwnMap, titleOfMap, withTitle } from '../../app/kodable/player/work';
import { isError } from '../../engine/common/problem';
import { t } from '../../engine/common/translation';
import { messageOf } from '../../engine/common/words';
import { MAP_SUFFIX, parseMap, variantNumberIn } from '../../engine/kodable';
import { Banner, Button, Icon } from '../../panels/common/controls';
import { download } from '../common/download';
import { go, tell } from './navigation';
import { Avatar, MapPicture } from './pictures';

const Sheet = ({ title, children }: { title: string; children: ComponentChildren }): JSX.Element => (
  <main class="player-screen">
    <div class="form-card">
      <h1>{title}</h1>
      {children}
    </div>
  </main>
);

/** It keeps what is typed as it is, while `onType` may store it tidied. */
function NameField(props: { label: string; initial: string; onType: (name: string) => void }): JSX.Element {
  const [typed, setTyped] = useState(props.initial);
  return (
    <label class="name-field">
      {props.label}
      <input
        type="text"
        value={typed}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          props.onType(value);
        }}
      />
    </label>
  );
}

export function PupilsSheet(props: {
  player: Player;
  isAsking: boolean;
  onChoose: (pupil: Pupil) => void;
}): JSX.Element {
  const { player, isAsking, onChoose } = props;
  const { pupils, pupil } = player;
  const [newName, setNewName] = useState<string | null>(null);
  if (newName !== null)
    return (
      <Sheet title={t('Someone new')}>
        <Avatar index={pupils.all().length} />
        <form
          onSubmit={(event) => {
            event.preventDefault();
            onChoose(pupils.add(newName));
          }}
        >
          <NameField label={t('Your name, if you like')} initial="" onType={setNewName} />
        </form>
        <div class="row wrap">
          <Button isPrimary icon="play" label={t('Start')} onClick={() => onChoose(pupils.add(newName))} />
          <Button label={t('Go back')} onClick={() => setNewName(null)} />
        </div>
      </Sheet>
    );
  return (
    <Sheet title={t('Who is playing?')}>
      <div class="pupils">
        {pupils.all().map((each) => (
          <button
            key={each.id}
            type="button"
            class="road-stop"
            aria-current={!isAsking && each.id === pupil.id}
            onClick={() => onChoose(each)}
          >
            <Avatar index={each.index} />
            <b>{shownName(each)}</b>
          </button>
        ))}
        <button type="button" class="road-stop maker" onClick={() => setNewName('')}>
          <Icon name="add" />
          <b>{t('Someone new')}</b>
        </button>
      </div>
      {!isAsking && (
        <NameField key={pupil.id} label={t('Your name')} initial={pupil.name} onType={(name) => player.rename(name)} />
      )}
      {!isAsking && <NumberButton player={player} />}
    </Sheet>
  );
}

const NumberButton = ({ player: { choosesNumber, number } }: { player: Player }): JSX.Element | null =>
  choosesNumber && number !== null ? (
    <Button icon="edit" label={t('My number is {number}', { number })} onClick={() => go({ screen: 'number' })} />
  ) : null;

/** In a course with variants, the number says which maps are the pupil's. */
export function NumberSheet({ player, onDone }: { player: Player; onDone: () => void }): JSX.Element {
  const [typed, setTyped] = useState(String(player.number ?? ''));
  const [wasTried, setTried] = useState(false);
  const number = variantNumberIn(typed);
  const start = (): void => {
    setTried(true);
    if (number === null) return document.querySelector<HTMLElement>('.name-field input')?.focus();
    player.renumber(number);
    onDone();
  };
  return (
    <Sheet title={t('What is your number?')}>
      <Avatar index={player.pupil.index} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          start();
        }}
      >
        <label class="name-field number-field">
          {t('Type the number that your teacher gave you.')}
          <input
            type="text"
            inputMode="numeric"
            autocomplete="off"
            maxLength={6}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
      </form>
      <Button isPrimary icon="play" label={t('Start')} onClick={start} />
      {wasTried && number === null && <Banner tone="hint" message={t('Type a number, such as 7.')} />}
      <hr />
      <OpenFile player={player} look="button" label={t('Bring my work back')} />
    </Sheet>
  );
}

export function HandInSheet({ player }: { player: Player }): JSX.Element {
  const { pupil, trouble } = player;
  const [saved, setSaved] = useState<string | null>(null);
  const [wasAsked, setAsked] = useState(false);
  const save = (): void => {
    setAsked(true);
    if (pupil.name === '') return document.querySelector<HTMLElement>('.name-field input')?.focus();
    const { name, bytes } = player.handIn();
    download(name, bytes, 'application/zip');
    setSaved(name);
  };
  return (
    <Sheet title={t('Hand in your work')}>
      <Avatar index={pupil.index} mood={saved ? 'cheering' : 'happy'} />
      <p>{player.summary}</p>
      {trouble && <Banner tone="warning" message={trouble} />}
      {!(player.isOnPlatform && pupil.name) && (
        <NameField key={pupil.id} label={t('Your name')} initial={pupil.name} onType={(name) => player.rename(name)} />
      )}
      <NumberButton player={player} />
      <Button isPrimary icon="desktop-download" label={t('Save my work')} onClick={save} />
      {wasAsked && pupil.name === '' && (
        <Banner tone="hint" message={t('Type your name first, so that your teacher knows whose work it is.')} />
      )}
      {saved && (
        <Banner
          tone="good"
          message={t('Look for "{saved}" in your downloads, and give it to your teacher.', { saved })}
        />
      )}
      <hr />
      <p class="quiet">{t('Did you start on another device? Open the file that you saved there.')}</p>
      <OpenFile player={player} look="button" label={t('Bring my work back')} />
    </Sheet>
  );
}

export function ShareSheet({ player: { host }, map }: { player: Player; map: OwnMap }): JSX.Element {
  const { text, mapPath } = map;
  const title = titleOfMap(text);
  const problem = parseMap(text).problems.find(isError);
  const packed = packMap(text);
  const link = packed && location.href.replace(/[?#].*/, '') + fragmentOf({ screen: 'map', name: packed });
  const field = useRef<HTMLInputElement>(null);
  const [isThrowing, setThrowing] = useState(false);
  const copy = (): void => {
    field.current?.select();
    void (async () => navigator.clipboard.writeText(link ?? ''))().then(
      () => tell(t('The link is copied. Paste it into a message.')),
      () => tell(t("This browser won't copy for you. The link is selected, so copy it yourself."), 'warning'),
    );
  };
  const throwAway = (): void => {
    for (const path of [mapPath, map.programPath]) host.change(path, '');
    go({ screen: 'lessons' }, true);
  };
  return (
    <Sheet title={t('Share your map')}>
      <MapPicture text={text} />
      <NameField label={t('Its name')} initial={title} onType={(name) => host.change(mapPath, withTitle(text, name))} />
      {problem ? (
        <Banner tone="warning" message={t('Finish painting it first. {message}', { message: problem.message })} />
      ) : (
        <>
          {link && <input type="text" dir="ltr" readOnly ref={field} value={link} aria-label={t('The link')} />}
          <div class="row wrap">
            {link && <Button isPrimary icon="link" label={t('Copy the link')} onClick={copy} />}
            <Button
              icon="desktop-download"
              label={t('Save as a file')}
              onClick={() => download(safeName(title) + MAP_SUFFIX, text)}
            />
          </div>
          {!link && <p class="quiet">{t('This map is too big for a link, so share it as a file.')}</p>}
          {link && location.protocol === 'file:' && (
            <p class="quiet">
              {t('This page is a file, so its links work only on this device. Send a friend the file.')}
            </p>
          )}
        </>
      )}
      <hr />
      {isThrowing ? (
        <Banner tone="warning" message={t("Throw this map away? You can't get it back.")}>
          <Button label={t('Keep it')} onClick={() => setThrowing(false)} />
          <Button icon="trash" label={t('Yes, throw it away')} onClick={throwAway} />
        </Banner>
      ) : (
        <Button icon="trash" label={t('Throw it away')} onClick={() => setThrowing(true)} />
      )}
    </Sheet>
  );
}

/** For a hand-in or a friend's map. It names no file types, because an iPad then greys out those it doesn't know. */
export function OpenFile({ player, look, label }: { player: Player; look: string; label: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const open = async (file: File): Promise<void> => {
    if (file.size > MOST_HAND_IN_BYTES) throw new Error(tooBig());
    const { place, message } = player.openFile(new Uint8Array(await file.arrayBuffer()));
    go(place);
    tell(message ?? null);
  };
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (!file) return;
    void open(file)
      .catch((error: unknown) => tell(messageOf(error), 'bad'))
      .finally(() => (currentTarget.value = ''));
  };
  return (
    <>
      <button type="button" class={look} onClick={() => input.current?.click()}>
        <Icon name="folder-opened" />
        <b>{label}</b>
      </button>
      <input type="file" hidden ref={input} onChange={onChange} />
    </>
  );
}
