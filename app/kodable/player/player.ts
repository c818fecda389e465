import { Emitter } from 'vscode-jsonrpc';
import { decodeText } from '../../../engine/common/encoding';
import { t, tLesson } from '../../../engine/common/translation';
import type { Host, Subscription } from '../../common/host';
import type { Publication } from '../../common/publication';
import { settingsOf } from '../../common/settings';
import type { WorkStore } from '../../common/work-store';
import { relativePath, uriUnder } from '../../common/uri';
import { type Course, CourseProgress, type Judges, type Lesson } from '../lessons';
import { ParCache } from '../par-cache';
import { Predictions } from '../predictions';
import { handIn, isZip, readHandIn, safeName, takeBack } from './hand-in';
import { type Place, playableMap, unpackMap } from './links';
import { type Pupil, Pupils, shownName } from './pupils';
import { changeNumber, filesInVariant, numberOf, variantForId } from './variant';
import { addMap, keptApart, type OwnMap, ownMaps, renewTasks, type Work } from './work';

export interface WorkHost extends Host, Work {
  /** Why some work is only in memory, if any is. */
  readonly trouble: string | null;
  afterEdit: (path: string, text: string) => string;
  /** Puts another pupil's work in place of this one's. */
  turnTo(store: WorkStore): void;
  /** Puts other texts in place of the published ones. */
  republish(files: Publication['files']): void;
  onChange(listener: () => void): Subscription;
}

/** Where the pupils of one course, and their work, are kept. */
export interface WorkStores {
  readonly pupils: WorkStore;
  /** The same pupil always gets the same store. */
  readonly of: (pupil: string) => WorkStore;
  /** A learning platform's pupil. With them, there is no other. */
  readonly onlyPupil?: { readonly id: string; readonly name: string };
}

/** What a place in the player shows. */
export type Scene =
  | { readonly screen: 'lessons' | 'pupils' | 'hand-in' | 'number' }
  | { readonly screen: 'lesson'; readonly lesson: Lesson; readonly uri: string }
  | { readonly screen: 'paint' | 'play' | 'share'; readonly map: OwnMap; readonly uri: string };

/** A published course, and the pupil who is playing it. */
export class Player {
  readonly pupils: Pupils;
  readonly pars: ParCache;
  readonly predictions = new Predictions();
  readonly judges: Judges;
  progress: CourseProgress;
  private pupilId: string;
  private shownVariant = 1;
  private earned: string | null = null;
  private readonly changes = new Emitter<void>();
  /** Hears of anything that may change what the page shows. */
  readonly onChange = this.changes.event;

  constructor(
    readonly host: WorkHost,
    readonly publication: Publication,
    readonly course: Course,
    private readonly stores: WorkStores,
    pupilId?: string,
  ) {
    this.pars = new ParCache(host.jobs, () => settingsOf(host).timeLimit);
    this.judges = {
      par: (mapText, signal) => this.pars.par(mapText, signal),
      predictions: {
        isReleased: (uri, attempt) => this.predictions.isReleased(uri, attempt),
        release: (uri, attempt) => {
          this.predictions.release(uri, attempt);
          void this.progress.readAll();
        },
      },
    };
    for (const path of this.programs) host.supply(path);
    host.afterEdit = (path, text) => keptApart(host, path, text);
    this.pupils = new Pupils(stores.pupils);
    this.pupilId = this.pupils.withId(pupilId).id;
    host.onChange(() => {
      this.showVariant();
      this.changes.fire();
    });
    this.progress = this.loadWork();
    stores.pupils.onChange?.(() => void this.changes.fire());
  }

  get pupil(): Pupil {
    const pupil = this.pupils.withId(this.pupilId);
    return { ...pupil, name: this.stores.onlyPupil?.name || pupil.name };
  }

  get isOnPlatform(): boolean {
    return this.stores.onlyPupil !== undefined;
  }

  /** In a course with variants, it says which is theirs. Null in any other, and until they have given it. */
  get number(): number | null {
    return numberOf(this.host);
  }

  /** False where the course has no variants, or a platform's id decides. */
  get choosesNumber(): boolean {
    return this.course.rules.variants && !this.isOnPlatform;
  }

  /** Why work is not being kept, if it is not. */
  get trouble(): string | null {
    return this.host.trouble ?? (this.isOnPlatform ? null : this.pupils.trouble);
  }

  /** The first lesson that is not won. */
  get nextLesson(): Lesson | undefined {
    return this.course.lessons.find(({ id }) => !this.progress.isWon(id) && !this.progress.of(id)?.isMissing);
  }

  get wonCount(): number {
    return this.course.lessons.filter(({ id }) => this.progress.isWon(id)).length;
  }

  pathOf(uri: string): string {
    return relativePath(this.course.folder, uri);
  }

  turnTo({ id }: Pupil): void {
    this.pupilId = id;
    this.progress.dispose();
    for (const { program } of this.course.lessons) this.predictions.forget(program);
    this.progress = this.loadWork();
  }

  rename(name: string): void {
    this.pupils.rename(this.pupilId, name);
    this.changes.fire();
  }

  renumber(number: number): void {
    changeNumber(this.host, number);
    this.turnTo(this.pupil);
  }

  /** A place that is no longer there, such as a lesson that was taken out, shows the map of the lessons. */
  sceneAt({ screen, name }: Place): Scene {
    const { lessons, folder } = this.course;
    const needsNumber = this.number === null && ['start', 'lessons', 'lesson', 'hand-in'].includes(screen);
    if (this.choosesNumber && (needsNumber || screen === 'number')) return { screen: 'number' };
    const lesson =
      screen === 'start' && lessons.length === 1
        ? lessons[0]
        : lessons.find(({ id }) => screen === 'lesson' && id === name);
    if (lesson) return { screen: 'lesson', lesson, uri: lesson.program };
    if (screen === 'paint' || screen === 'play' || screen === 'share') {
      const map = ownMaps(this.host).find(({ id }) => id === name);
      if (map) return { screen, map, uri: uriUnder(folder, screen === 'play' ? map.programPath : map.mapPath) };
    }
    return { screen: screen === 'hand-in' || (screen === 'pupils' && !this.isOnPlatform) ? screen : 'lessons' };
  }

  /** Where a lesson's program or a pupil's own map is shown. */
  placeOf(uri: string): Place | null {
    const lesson = this.course.lessons.find(({ program }) => program === uri);
    if (lesson) return { screen: 'lesson', name: lesson.id };
    const map = ownMaps(this.host).find(({ mapPath }) => mapPath === this.pathOf(uri));
    return map ? { screen: 'paint', name: map.id } : null;
  }

  handIn(): { name: string; bytes: Uint8Array } {
    const pupil = shownName(this.pupil);
    const name = `${safeName(`${pupil} - ${tLesson(this.publication.title)}`.slice(0, 100))}.zip`;
    return { name, bytes: handIn(this.host, this.publication, this.programs, pupil, this.isOnPlatform) };
  }

  /** Adds the map in a friend's link to the pupil's own. It throws, in words for them, if there is none. */
  openLink(packed: string): Place {
    return { screen: 'play', name: addMap(this.host, unpackMap(packed)).id };
  }

  /** Takes a hand-in back, or adds a friend's map. It throws, in words for the pupil, if the file is neither. */
  openFile(bytes: Uint8Array): { place: Place; message?: string } {
    const { host, pupils } = this;
    if (!isZip(bytes)) return { place: { screen: 'play', name: addMap(host, playableMap(decodeText(bytes).text)).id } };
    const handedIn = readHandIn(bytes, host, this.publication, this.programs);
    const hasWork = this.programs.some((path) => host.own(path)) || ownMaps(host).length > 0;
    if (!this.isOnPlatform) this.turnTo(pupils.ownerOf(handedIn.pupil, this.pupil, hasWork));
    if (this.choosesNumber && this.number === null) changeNumber(host, handedIn.variant ?? null);
    const message = takeBack(host, handedIn);
    // "Predict first" must not hold back the stars of work that was done elsewhere.
    this.turnTo(this.pupil);
    return {
      place: { screen: 'lessons' },
      message: t('Hello, {name}! {message}', { name: shownName(this.pupil), message }),
    };
  }

  /** For the top of a page, and for screen readers. */
  get summary(): string {
    return t('{won} of {lessons, plural, one {# lesson} other {# lessons}} won', {
      won: this.wonCount,
      lessons: this.course.lessons.length,
    });
  }

  private get programs(): string[] {
    return this.course.lessons.map(({ program }) => this.pathOf(program));
  }

  private loadWork(): CourseProgress {
    this.host.turnTo(this.stores.of(this.pupilId));
    const { onlyPupil } = this.stores;
    if (!this.course.rules.variants) changeNumber(this.host, null);
    else if (onlyPupil) changeNumber(this.host, variantForId(onlyPupil.id));
    renewTasks(this.host);
    this.earned = null;
    const onChange = (): void => {
      this.reportScore();
      this.changes.fire();
    };
    return new CourseProgress(this.host, this.course, this.judges, { onChange, onWin: () => undefined });
  }

  /** The number changes with the pupil, and also when another tab changes it. */
  private showVariant(): void {
    const variant = this.number ?? 1;
    if (variant === this.shownVariant) return;
    this.shownVariant = variant;
    this.host.republish(filesInVariant(this.publication.files, variant));
  }

  private reportScore(): void {
    const { lessons, rules } = this.course;
    if (!lessons.every(({ id }) => this.progress.of(id))) return;
    const earned = lessons.map(({ id }) => (this.progress.isWon(id) ? this.progress.pointsOf(id) : null));
    if (earned.join() === this.earned) return;
    this.earned = earned.join();
    const most = lessons.length * Math.max(rules.points.won, rules.points.atPar);
    this.stores
      .of(this.pupilId)
      .score?.({ lessons: new Map(this.programs.map((path, index) => [path, earned[index]])), most });
  }
}
