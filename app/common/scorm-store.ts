import { Emitter } from 'vscode-jsonrpc';
import { t, tList } from '../../engine/common/translation';
import type { KeptFile, Platform, Score, WorkStore } from './work-store';
import { pack, unpack } from './suspend-data';

/** What a platform offers under SCORM 1.2. It should answer in strings, but some answer `true`. */
export interface ScormApi {
  LMSInitialize(nothing: ''): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
}

/** What a game knows of the files that it keeps. */
export interface Contents {
  /** The teacher's words at the top of a lesson's program. The page has them, so they are not stored. */
  readonly taskOf: (path: string) => string;
  /** What the pupil calls it, such as a lesson's title. */
  readonly nameOf: (path: string) => string;
}

/** A commit may hold the page up until the platform's server has answered. */
const COMMIT_EVERY_MS = 1000;

const NAMES_SHOWN = 3;

/** Whether a stored text follows its lesson's task, or is the whole file. */
const [AFTER_TASK, WHOLE] = ['+', '='];

/** A pupil's work and score on a learning platform. Nothing is kept on the device, so two pupils cannot mix. */
export class ScormStore implements WorkStore {
  private readonly files = new Map<string, KeptFile>();
  private readonly points = new Map<string, number>();
  private readonly began = Date.now();
  private readonly isNewer: boolean;
  private percent: number;
  private isComplete: boolean;
  private leftOut: readonly string[] = [];
  private failure: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isFinished = false;
  private readonly troubles = new Emitter<void>();
  readonly onTrouble = this.troubles.event;

  /** Null if the platform will not begin a session. */
  static open(api: ScormApi, contents: Contents): (Platform & { store: ScormStore }) | null {
    if (!succeeds(() => api.LMSInitialize(''))) return null;
    const store = new ScormStore(api, contents);
    const [id, name] = [store.value('cmi.core.student_id'), store.value('cmi.core.student_name')];
    // The standard's order is "Last, First".
    return { id, pupil: name.replace(/^([^,]*),(.*)/, '$2 $1').trim() || id, store };
  }

  private constructor(
    private readonly api: ScormApi,
    private readonly contents: Contents,
  ) {
    this.percent = Number(this.value('cmi.core.score.raw')) || 0;
    this.isComplete = ['completed', 'passed'].includes(this.value('cmi.core.lesson_status'));
    const stored = unpack(this.value('cmi.suspend_data'));
    this.isNewer = stored === 'newer';
    if (stored === 'damaged')
      this.failure = t(
        "The learning platform sent your saved work back damaged, so it can't be shown. Your score is safe.",
      );
    if (typeof stored === 'string') return;
    this.points = new Map(stored.points);
    for (const [path, text] of stored.texts)
      this.files.set(path, {
        at: stored.at,
        text: (text[0] === AFTER_TASK ? contents.taskOf(path) : '') + text.slice(1),
      });
  }

  get trouble(): string | null {
    if (this.isNewer)
      return t('Your saved work comes from a newer page, and was left as it is. What you do here is not kept.');
    if (this.failure !== null || this.leftOut.length === 0) return this.failure;
    const names = [...new Set(this.leftOut.map(this.contents.nameOf))];
    const rest = names.length - NAMES_SHOWN;
    const shown = rest > 1 ? [...names.slice(0, NAMES_SHOWN), t('{count} more', { count: rest })] : names;
    return t('Your score is safe, but the learning platform has no room to keep your work on {lessons}.', {
      lessons: tList(shown, 'and'),
    });
  }

  paths(): string[] {
    return [...this.files.keys()];
  }

  get(path: string): KeptFile | undefined {
    return this.files.get(path);
  }

  put(path: string, file: KeptFile): void {
    this.files.set(path, file);
    this.timer ??= setTimeout(() => this.save(), COMMIT_EVERY_MS);
  }

  /** A lesson keeps the most that it ever earned, also when its program is changed or finds no room. */
  score({ lessons, most }: Score): void {
    const before = JSON.stringify([...this.points, this.percent, this.isComplete]);
    for (const [path, points] of lessons)
      if (points !== null) this.points.set(path, Math.max(points, this.points.get(path) ?? 0));
    const paths = [...lessons.keys()];
    const sum = paths.reduce((total, path) => total + (this.points.get(path) ?? 0), 0);
    const percent = most > 0 ? Math.min(100, Math.round((sum / most) * 10_000) / 100) : 0;
    this.percent = Math.max(this.percent, percent);
    this.isComplete ||= paths.every((path) => this.points.has(path));
    if (JSON.stringify([...this.points, this.percent, this.isComplete]) !== before) this.save();
  }

  /** Sends all that has changed. */
  save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.isFinished) return;
    const texts = new Map([...this.files].map(([path, { text }]) => [path, this.shortened(path, text)]));
    const at = Math.max(0, ...[...this.files.values()].map((file) => file.at));
    const { data, leftOut } = pack({ at, points: this.points, texts }, (path) => !path.startsWith('.'));
    const values = {
      ...(!this.isNewer && { 'cmi.suspend_data': data }),
      // SCORM 1.2 takes a score only out of 100.
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(this.percent),
      'cmi.core.lesson_status': this.isComplete ? 'completed' : 'incomplete',
      'cmi.core.session_time': timespanOf(Date.now() - this.began),
      // Without this, a platform may begin the next launch afresh.
      'cmi.core.exit': 'suspend',
    };
    const refused = Object.entries(values).filter(
      ([name, value]) => !succeeds(() => this.api.LMSSetValue(name, value)),
    );
    // A platform need not support the least and the most.
    const isTaken = succeeds(() => this.api.LMSCommit('')) && refused.every(([name]) => /\.(min|max)$/.test(name));
    const before = this.trouble;
    [this.leftOut, this.failure] = [
      leftOut,
      isTaken ? null : t("The learning platform didn't take your newest work and score. Check that you are online."),
    ];
    if (this.trouble !== before) this.troubles.fire();
  }

  finish(): void {
    if (this.isFinished) return;
    this.save();
    this.isFinished = true;
    succeeds(() => this.api.LMSFinish(''));
  }

  private shortened(path: string, text: string): string {
    const task = this.contents.taskOf(path);
    return text.startsWith(task) ? AFTER_TASK + text.slice(task.length) : WHOLE + text;
  }

  private value(element: string): string {
    const value = this.api.LMSGetValue(element);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }
}

/** A call throws when the platform's window has gone. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

const timespanOf = (milliseconds: number): string =>
  [milliseconds / 3_600_000, (milliseconds / 60_000) % 60, (milliseconds / 1000) % 60]
    .map((part) => String(Math.max(0, Math.floor(part))).padStart(2, '0'))
    .join(':');
