import '../common/base.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { toPreview } from '../../app/kodable/messages';
import { Placeholder } from '../common/controls';
import { useLastMessage } from '../common/host';
import { redoInEditor, SAVE_KEY, undoInEditor, undoKeys, useKeys } from '../common/keys';
import { panelOf } from '../common/start';
import { MapPage } from './map/page';
import { ProgramPage } from './program/page';
import './kodable.css';

function Preview(): JSX.Element | null {
  const level = useLastMessage(toPreview.level);
  const debugStop = useLastMessage(toPreview.debugged);
  useKeys({ ...undoKeys(undoInEditor, redoInEditor), ...SAVE_KEY });
  const hintsOpened = useRef(0);
  useLayoutEffect(() => void (hintsOpened.current = level?.hintsAsked ?? 0));
  if (!level) return null;
  const { program, map, failure, settings, offers, isSoundOn, hintsAsked, isReleased = false } = level;
  if (program)
    return (
      <ProgramPage
        key={program.uri}
        file={program}
        mapFile={map}
        failure={failure}
        debugStop={debugStop?.uri === program.uri ? debugStop : null}
        settings={settings}
        offers={offers}
        isReleased={isReleased}
        isSoundOn={isSoundOn}
        hintRequest={hintsAsked > hintsOpened.current ? hintsAsked : null}
      />
    );
  if (map) return <MapPage key={map.uri} file={map} settings={settings} offers={offers} />;
  return <Placeholder icon="map" message={failure ?? ''} />;
}

export const start = panelOf(Preview);
