import { debug, DebugAdapterInlineImplementation, type DebugConfiguration } from 'vscode';
import { MAP_LANGUAGE, PROGRAM_LANGUAGE } from '../../../app/kodable/language';
import { t } from '../../../engine/common/translation';
import { addCommand, uriFrom } from '../../common/commands';
import type { Panels } from '../../common/panels/panels';
import type { Services } from '../../common/services';

const TYPE = 'kodable';
const launchName = (): string => t('Kodable program');

export function activateDebugging(services: Services, previews: Panels): void {
  const { context, host } = services;
  // VS Code chooses a debugger by the active text editor, and in the preview there is none.
  addCommand(services, 'kodable.debug', () =>
    debug.startDebugging(undefined, { type: TYPE, name: launchName(), request: 'launch' }),
  );
  context.subscriptions.push(
    debug.registerDebugConfigurationProvider(TYPE, {
      // With no launch.json, F5 arrives with an empty configuration.
      resolveDebugConfiguration: (_folder, given: Partial<DebugConfiguration>) => ({
        name: launchName(),
        request: 'launch',
        program: uriFrom(previews.focusedUri, [PROGRAM_LANGUAGE, MAP_LANGUAGE])?.toString() ?? '${file}',
        internalConsoleOptions: 'neverOpen',
        ...given,
        type: TYPE,
      }),
    }),
    debug.registerDebugAdapterDescriptorFactory(TYPE, {
      createDebugAdapterDescriptor: async () =>
        new DebugAdapterInlineImplementation((await import('./launch')).createAdapter(host, previews)),
    }),
  );
}
