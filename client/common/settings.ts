import { type Disposable, workspace } from 'vscode';
import { readSettings, type Settings, SETTINGS_SECTION } from '../../protocol/settings';

export const currentSettings = (): Settings => readSettings(workspace.getConfiguration().get(SETTINGS_SECTION));

export const onSettingsChange = (listener: () => void): Disposable =>
  workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(SETTINGS_SECTION) && listener());
