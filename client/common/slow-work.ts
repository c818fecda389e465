import { ProgressLocation, window } from 'vscode';
import { withoutLinks } from '../../protocol/notification-text';

const QUIET_MS = 400;

export interface SlowWork {
  readonly signal: AbortSignal;
  /** `fraction`, from 0 to 1, fills the bar. */
  readonly report: (message: string, fraction: number) => void;
}

/** Shows progress with a Cancel button, but only once the work has proved slow. */
export async function withSlowProgress<T>(title: string, work: (slow: SlowWork) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  let latest: { message?: string; percent: number } = { percent: 0 };
  let draw = (): void => undefined;
  const report = (message: string, fraction: number): void => {
    latest = { message: withoutLinks(message), percent: fraction * 100 };
    draw();
  };
  const result = work({ signal: stop.signal, report });
  const timer = setTimeout(() => {
    const options = { location: ProgressLocation.Notification, title: withoutLinks(title), cancellable: true };
    void window.withProgress(options, (progress, cancellation) => {
      cancellation.onCancellationRequested(() => stop.abort());
      let drawn = 0;
      draw = () => {
        progress.report({ message: latest.message, increment: latest.percent - drawn || undefined });
        drawn = latest.percent;
      };
      draw();
      return result.catch(() => undefined);
    });
  }, QUIET_MS);
  return result.finally(() => clearTimeout(timer));
}
