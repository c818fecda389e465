import { keyOf } from '../../app/common/uri';
import type { ServerHost } from '../common/game';
import type { Source } from '../common/source';
import { type Level, levelOf } from './level';

/** "Predict first": a run stays secret until Play is pressed, and again once its program or map changes. */
export class Predictions {
  private readonly played = new Map<string, { readonly program: string; readonly map: string | undefined }>();

  constructor(private readonly host: ServerHost) {}

  async release(uri: string): Promise<void> {
    const { workspace } = this.host;
    const source = await workspace.read(uri);
    if (typeof source === 'string') return;
    const { mapFile } = await levelOf(workspace, source);
    this.played.set(keyOf(uri), { program: source.text, map: mapFile?.source.text });
    this.host.refresh(source);
  }

  isHeldBack({ source, mapFile }: Level): boolean {
    const played = this.played.get(keyOf(source.uri));
    if (played?.program === source.text && played.map === mapFile?.source.text) return false;
    if (this.host.workspace.get(source.uri)?.source === source) this.forget(source);
    return this.host.settings().predictFirst;
  }

  forget({ uri }: Source): void {
    this.played.delete(keyOf(uri));
  }
}
