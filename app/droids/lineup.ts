import { Emitter } from 'vscode-jsonrpc';
import { capitalised } from '../../engine/common/words';
import { editProgram, NEW_PROGRAM, type ProgramEdit, type StockName, type Team, TEAMS } from '../../engine/droids';
import { createFiles, readPanelFile, textAt } from '../common/files';
import type { Host, Subscription } from '../common/host';
import { newRecordId } from '../common/records';
import { fileNameOf, uriUnder } from '../common/uri';
import { DROID_SUFFIX } from './language';
import type { TeamProgram } from './messages';

/** A file, a stock opponent, or with neither a new program. */
export interface Choice {
  readonly file?: string;
  readonly stock?: StockName;
}

interface Seat extends Choice {
  readonly id: string;
}

const STATE_KEY = 'droids.lineup.v1';

/** Where programs are kept when no folder is open. */
export const spareFolder = ({ store }: Host): string => uriUnder(store.folder, 'droids');

/** Which program each team plays. It outlives the panel, so the arena opens as it was left. */
export class Lineup {
  private readonly changed = new Emitter<void>();
  readonly onChange = this.changed.event;
  private readonly renames: Subscription;
  private seats: Readonly<Record<Team, Seat>>;

  constructor(private readonly host: Host) {
    this.seats = host.store.forWorkspace.get(STATE_KEY) ?? { red: { id: newRecordId() }, blue: { id: newRecordId() } };
    this.renames = host.files.onRename((moved) => this.follow(moved));
  }

  get files(): string[] {
    return TEAMS.flatMap((team) => this.seats[team].file ?? []);
  }

  choose(team: Team, choice: Choice): void {
    this.set(team, { ...choice, id: newRecordId() });
  }

  /** Before the arena opens: forgets files that can't be read any more, and gives a program a team and someone to fight. */
  async prepare(program?: string): Promise<void> {
    for (const team of TEAMS) {
      const { file } = this.seats[team];
      if (file && (await textAt(this.host.files, file)) === null) this.choose(team, {});
    }
    if (!program || this.files.includes(program)) return;
    this.choose('red', { file: program });
    if (!this.uriOf(this.seats.blue)) this.choose('blue', { stock: 'bumper' });
  }

  async read(team: Team): Promise<TeamProgram> {
    const seat = this.seats[team];
    const uri = this.uriOf(seat);
    const entry = { id: seat.id, uri, isStock: Boolean(seat.stock) };
    if (!uri) return { ...entry, name: 'New program', text: NEW_PROGRAM };
    const file = await readPanelFile(this.host.files, uri);
    const name = seat.stock ? capitalised(seat.stock) : fileNameOf(uri);
    return 'text' in file ? { ...entry, name, text: file.text } : { ...entry, name, text: '', failure: file.failure };
  }

  async copy(team: Team): Promise<void> {
    this.choose(team, { file: await this.createProgram(team, (await this.read(team)).text) });
  }

  /** Makes an undoable edit, and gives the new text. Every edit waits in the same way, so they keep their order. */
  async edit(id: string, edit: ProgramEdit): Promise<string> {
    const { edits } = this.host;
    const uri = await edits.inTurn(() => this.fileOf(id));
    let isUnwatched = false;
    const text = await edits.apply(uri, (before) => {
      // With no editor to save it from, a file is saved here, unless it holds someone's unsaved typing.
      const document = edits.documentAt(uri);
      isUnwatched = !document?.isUnsaved && !document?.isVisible;
      return editProgram(before, edit);
    });
    if (isUnwatched) await edits.inTurn(() => edits.save(uri));
    return text;
  }

  dispose(): void {
    this.renames.dispose();
  }

  /** A new program gets its file with its first edit, so looking at the arena leaves nothing behind. */
  private async fileOf(id: string): Promise<string> {
    const team = TEAMS.find((each) => this.seats[each].id === id);
    if (!team || this.seats[team].stock) throw new Error('That program is no longer in the arena.');
    const file = this.seats[team].file ?? (await this.createProgram(team, NEW_PROGRAM));
    if (this.seats[team].id === id && !this.seats[team].file) this.set(team, { id, file });
    return file;
  }

  /** Makes `red.droid`, or `red-2.droid` and so on if that is taken, in the first folder that can be written. */
  private async createProgram(team: Team, text: string): Promise<string> {
    for (const folder of [this.host.files.folderInUse(), spareFolder(this.host)]) {
      const [made] = folder ? await createFiles(this.host, folder, team, { [DROID_SUFFIX]: text }).catch(() => []) : [];
      if (made) return made;
    }
    throw new Error("The program's file can't be made. Open a folder that you can write to.");
  }

  private uriOf({ file, stock }: Seat): string | null {
    return stock ? uriUnder(this.host.files.examples, `droids/${stock}${DROID_SUFFIX}`) : (file ?? null);
  }

  private follow(moved: (uri: string) => string): void {
    for (const team of TEAMS) {
      const { id, file } = this.seats[team];
      if (file && moved(file) !== file) this.set(team, { id, file: moved(file) });
    }
  }

  private set(team: Team, seat: Seat): void {
    this.seats = { ...this.seats, [team]: seat };
    void this.host.store.forWorkspace.update(STATE_KEY, this.seats);
    this.changed.fire();
  }
}
