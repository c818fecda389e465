import { debug, DebugAdapterInlineImplementation, type DebugConfiguration } from 'vscode';
import { PROGRAM_LANGUAGE } from '../../../app/kodable/language';
import { uriFrom } from '../../common/commands';
import type { Panels } from '../../common/panels/panels';
import type { Services } from '../../common/services';

const TYPE = 'kodable';

export function activateDebugging({ context, host }: Services, previews: Panels): void {
  context.subscriptions.push(
    debug.registerDebugConfigurationProvider(TYPE, {
      // With no launch.json, F5 arrives with an empty configuration.
      resolveDebugConfiguration: (_folder, given: Partial<DebugConfiguration>) => ({
        name: 'Kodable program',
        request: 'launch',
        program: uriFrom(previews.focusedUri, [PROGRAM_LANGUAGE])?.toString() ?? '${file}',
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
