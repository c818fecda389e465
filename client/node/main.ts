import type { ExtensionContext } from 'vscode';
import { start } from '../extension';

export { deactivate } from '../extension';

export function activate(context: ExtensionContext): void {
  start(context, async () => (await import('./client')).nodeClient(context));
}
