import type { JSX } from 'preact';
import type { Settings } from '../../app/common/settings';
import { fromPreview, type Offer } from '../../app/kodable/messages';
import { t } from '../../engine/common/translation';
import { IconButton } from '../common/controls';
import { host } from '../common/host';

interface MapCommandsProps {
  readonly offers: readonly Offer[];
  readonly settings: Settings;
  readonly isDisabled?: boolean;
}

/** Export picture and Solve map, where the host has them and the teacher allows them. */
export function MapCommands({ offers, settings, isDisabled }: MapCommandsProps): JSX.Element {
  const button = (name: 'exportPicture' | 'solve', icon: string, label: string): JSX.Element | false =>
    offers.includes(name) && (
      <IconButton
        icon={icon}
        label={label}
        isDisabled={isDisabled}
        onClick={() => host.send(fromPreview.command, name)}
      />
    );
  return (
    <>
      {button('exportPicture', 'device-camera', t('Export picture'))}
      {!settings.hideAnswers && button('solve', 'wand', t('Solve map'))}
    </>
  );
}
