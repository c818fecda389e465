import { perSource, type Source } from '../../app/common/source';
import { Newest } from '../../app/common/timing';
import { keyOf } from '../../app/common/uri';
import { mapOf, type ValidMap } from '../../app/kodable/level';
import type { ParCache } from '../../app/kodable/par-cache';
import { type Solution, type UnsolvableReason, whyUnsolvable } from '../../engine/kodable';
import type { ServerHost } from '../common/game';

/** A map that is being typed changes again before a search is worth starting. */
const PAUSE_MS = 200;

/** Up to here, solvability takes about a millisecond. Larger maps wait for the worker. */
const MOST_TILES_DECIDED_AT_ONCE = 2500;

const quickReason = perSource((source): UnsolvableReason | null => {
  const { map } = mapOf(source);
  return map && map.tiles.length <= MOST_TILES_DECIDED_AT_ONCE ? whyUnsolvable(map) : null;
});

interface Watch {
  readonly mapText: string;
  best?: Solution;
}

/** Works out, in the background, the par of each open document's map. */
export class ParWatch {
  private readonly watches = new Map<string, Watch>();
  private readonly searches = new Newest<string>();

  constructor(
    private readonly host: ServerHost,
    private readonly cache: ParCache,
  ) {}

  /** What is known now. `reader` is refreshed whenever there is more. */
  of(reader: Source, mapFile: ValidMap | null): Solution | undefined {
    const key = keyOf(reader.uri);
    const isCurrent = this.host.workspace.get(key)?.source === reader;
    const mapText = mapFile?.source.text;
    if (isCurrent && this.watches.get(key)?.mapText !== mapText) this.stop(reader);
    if (!mapFile) return undefined;

    const reason = quickReason(mapFile.source);
    if (reason) return { kind: 'unsolvable', reason, bestEffort: null };
    const known = this.cache.known(mapFile.source.text);
    if (known || !isCurrent) return known;
    return (this.watches.get(key) ?? this.start(reader, mapFile.source.text)).best;
  }

  stop({ uri }: Source): void {
    this.searches.stop(keyOf(uri));
    this.watches.delete(keyOf(uri));
  }

  private start(reader: Source, mapText: string): Watch {
    const watch: Watch = { mapText };
    const signal = this.searches.start(keyOf(reader.uri));
    const show = (best: Solution): void => {
      if (signal.aborted) return;
      watch.best = best;
      this.host.refresh(reader);
    };
    // A par that kept dropping would be a distraction, but "unsolvable" is final.
    const onImprove = (best: Solution): void => {
      if (best.kind === 'unsolvable' && !watch.best) show(best);
    };
    const search = (): void =>
      void this.cache.par(mapText, signal, onImprove).then(show, () => show(watch.best ?? { kind: 'no-answer' }));
    setTimeout(search, PAUSE_MS);
    this.watches.set(keyOf(reader.uri), watch);
    return watch;
  }
}
