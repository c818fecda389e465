import { type OpenDialogOptions, Uri, window, workspace } from 'vscode';
import type { MarkingRequest } from '../../../app/kodable/marking/mark-folder';
import type { MapChoice } from '../../../app/kodable/marking/submissions';

const FOLDERS_ONLY = { canSelectFiles: false, canSelectFolders: true };

const MAP_CHOICES = [
  {
    choice: 'by-name',
    label: '$(folder) My own folder of maps',
    detail: 'Each program runs on your map of the same name, so a repainted map earns nothing.',
  },
  { choice: 'one', label: '$(file) One map of mine', detail: 'Every program runs on the same map.' },
  { choice: 'own', label: "$(link) Each program's own map", detail: 'The map that it loads, or the one beside it.' },
] as const;

async function choose(options: OpenDialogOptions): Promise<string | undefined> {
  const defaultUri = workspace.workspaceFolders?.[0]?.uri;
  return (await window.showOpenDialog({ defaultUri, ...options }))?.[0]?.toString();
}

/** Undefined if the teacher backs out. */
export async function askWhatToMark(argument: unknown, seconds: number): Promise<MarkingRequest | undefined> {
  const folder =
    argument instanceof Uri
      ? argument.toString()
      : await choose({ ...FOLDERS_ONLY, title: 'Which folder holds the programs to mark?', openLabel: 'Mark' });
  if (folder === undefined) return undefined;
  const maps = await askForMaps();
  return maps && { folder, maps, seconds };
}

async function askForMaps(): Promise<MapChoice | undefined> {
  const picked = await window.showQuickPick(MAP_CHOICES, { title: 'Which maps should the programs run on?' });
  if (!picked) return undefined;
  if (picked.choice === 'own') return { kind: 'own' };
  if (picked.choice === 'one') {
    const file = await choose({ title: 'Which map?', openLabel: 'Use this map' });
    return file === undefined ? undefined : { kind: 'one', file };
  }
  const folder = await choose({ ...FOLDERS_ONLY, title: 'Which folder holds your maps?', openLabel: 'Use these maps' });
  return folder === undefined ? undefined : { kind: 'by-name', folder };
}
