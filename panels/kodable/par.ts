import { useEffect, useState } from 'preact/hooks';
import { fromPreview } from '../../app/kodable/messages';
import type { Solution } from '../../engine/kodable';
import { host } from '../common/host';

/** The solver's answer for a valid map's text, once it has come. */
export function useSolution(mapText: string | null): Solution | null {
  const [known, setKnown] = useState<{ mapText: string; solution: Solution }>();
  useEffect(() => {
    if (mapText !== null)
      void host.request(fromPreview.par, mapText).then((solution) => solution && setKnown({ mapText, solution }));
  }, [mapText]);
  return known?.mapText === mapText ? known.solution : null;
}
