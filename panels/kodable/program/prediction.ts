import { fromPreview } from '../../../app/kodable/messages';
import { host, useRemembered } from '../../common/host';

/** The teacher's "predict first": each new attempt is held back until it is played. */
export function usePrediction(isOn: boolean, attempt: string): { isHeld: boolean; release: () => void } {
  const [played, setPlayed] = useRemembered('played', '');
  const isHeld = isOn && played !== attempt;
  const release = (): void => {
    if (!isHeld) return;
    setPlayed(attempt);
    host.send(fromPreview.played, undefined);
  };
  return { isHeld, release };
}
