import { type ClientCapabilities, type Connection, DidChangeConfigurationNotification } from 'vscode-languageserver';
import { readSettings, type Settings, SETTINGS_SECTION } from '../../app/common/settings';

/** The user's settings, pulled from clients that offer that, and pushed by the rest. */
export class Configuration {
  current: Settings = readSettings(undefined);
  /** Settles once `current` is up to date. */
  ready: Promise<void> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly capabilities: ClientCapabilities,
    onChange: () => void,
  ) {
    connection.onDidChangeConfiguration(({ settings }) => {
      this.load((settings as Record<string, unknown> | null)?.[SETTINGS_SECTION]);
      void this.ready.then(onChange);
    });
  }

  /** Called once the client is initialized; no request may be sent before. */
  start(): void {
    if (this.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) {
      const options = { section: SETTINGS_SECTION };
      this.connection.client.register(DidChangeConfigurationNotification.type, options).catch(() => undefined);
    }
    this.load(undefined);
  }

  private load(pushed: unknown): void {
    const pulled: Promise<unknown> = this.capabilities.workspace?.configuration
      ? this.connection.workspace.getConfiguration(SETTINGS_SECTION).catch(() => undefined)
      : Promise.resolve(undefined);
    this.ready = pulled.then((section) => {
      this.current = readSettings(section ?? pushed);
    });
  }
}
