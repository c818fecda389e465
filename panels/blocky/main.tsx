import '../common/base.css';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { fromBlocky, toBlocky } from '../../app/blocky/messages';
import { type NamedText, toPanel } from '../../app/common/messages';
import { type Look, readLook } from '../../art/blocky/look';
import { Button, Placeholder } from '../common/controls';
import { host, useLastMessage } from '../common/host';
import { SAVE_KEY, useKeys } from '../common/keys';
import { panelOf } from '../common/start';
import { useGameFile } from './game-file';
import { GamePage, ShowError } from './page';
import './blocky.css';

function Blocky(): JSX.Element | null {
  const settings = useLastMessage(toBlocky.look);
  const look = useMemo(() => readLook(settings), [JSON.stringify(settings)]);
  const document = useLastMessage(toPanel.document);
  useKeys(SAVE_KEY);
  if (!document) return null;
  const { file } = document;
  if (file && 'text' in file) return <FilePage key={file.uri} file={file} look={look} />;
  return (
    <Placeholder icon="layout" message={file?.failure ?? 'Open a .blocky file, or start a new game.'}>
      <Button isPrimary label="New game" onClick={() => host.send(fromBlocky.newGame, undefined)} />
    </Placeholder>
  );
}

function FilePage({ file: named, look }: { file: NamedText; look: Look }): JSX.Element {
  const file = useGameFile(named);
  // While a line above the moves is being typed, the last board stays.
  const lastGame = useRef(file.parsed.game);
  const game = (lastGame.current = file.parsed.game ?? lastGame.current);
  if (game) return <GamePage file={file} game={game} look={look} />;
  return (
    <Placeholder icon="error" message={file.error?.message ?? ''}>
      <ShowError file={file} />
    </Placeholder>
  );
}

export const start = panelOf(Blocky);
