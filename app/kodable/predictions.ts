import { keyOf } from '../common/uri';

/** The texts of a program and of its map. */
export interface Attempt {
  readonly program: string;
  readonly map?: string;
}

/** "Predict first": a run stays secret until Play is pressed, and again once its program or map changes. */
export class Predictions {
  private readonly played = new Map<string, Attempt>();

  release(uri: string, attempt: Attempt): void {
    this.played.set(keyOf(uri), attempt);
  }

  /** Ask only about the present texts: a change ends the release, even if it is then undone. */
  isReleased(uri: string, { program, map }: Attempt): boolean {
    const played = this.played.get(keyOf(uri));
    if (played?.program === program && played.map === map) return true;
    this.forget(uri);
    return false;
  }

  forget(uri: string): void {
    this.played.delete(keyOf(uri));
  }
}
