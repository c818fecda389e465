import '../common/base.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toPanel } from '../../app/common/messages';
import { type LevelRequest, toSokoban } from '../../app/sokoban/messages';
import { Placeholder } from '../common/controls';
import { useLastMessage, useMessage } from '../common/host';
import { panelOf } from '../common/start';
import { CollectionPage } from './collection';
import { useScores } from './scores';
import './sokoban.css';

function Sokoban(): JSX.Element | null {
  const { file, settings } = useLastMessage(toPanel.document) ?? {};
  const scores = useScores();
  const [request, setRequest] = useState<LevelRequest | null>(null);
  useMessage(toSokoban.open, (asked) => {
    // Revealing the panel does not always move the focus, and keys would then go to the file.
    window.focus();
    setRequest(asked);
  });
  if (!file || !settings || !scores) return null;
  if ('failure' in file) return <Placeholder icon="error" message={file.failure} />;
  return (
    <CollectionPage
      key={file.uri}
      file={file}
      settings={settings}
      scores={scores}
      request={request?.uri === file.uri ? request : null}
      onRequestTaken={() => setRequest(null)}
    />
  );
}

export const start = panelOf(Sokoban);
