/** A cache keyed by text, which forgets the least recently used once its keys are too long in all. */
export class RecentByText<Value> {
  private readonly entries = new Map<string, Value>();
  private size = 0;

  /** Each entry counts as at least this many characters, so that short keys are bounded in number too. */
  private static readonly LEAST_SIZE = 4096;

  constructor(private readonly mostCharacters: number) {}

  get(text: string): Value | undefined {
    const value = this.entries.get(text);
    if (value !== undefined) this.set(text, value);
    return value;
  }

  set(text: string, value: Value): void {
    this.delete(text);
    this.entries.set(text, value);
    this.size += Math.max(text.length, RecentByText.LEAST_SIZE);
    for (const oldest of this.entries.keys()) {
      if (this.size <= this.mostCharacters || oldest === text) return;
      this.delete(oldest);
    }
  }

  private delete(text: string): void {
    if (this.entries.delete(text)) this.size -= Math.max(text.length, RecentByText.LEAST_SIZE);
  }
}
