import { EventEmitter, Uri, workspace } from 'vscode';
import { capitalised } from '../../engine/common/words';
import { type Team, TEAMS } from '../../engine/droids/match/arena';
import { editProgram, NEW_PROGRAM, type ProgramEdit } from '../../engine/droids/program/editing';
import type { StockName } from '../../engine/droids/stock';
import type { Entry } from '../../protocol/droids/arena';
import { fileNameOf } from '../../protocol/uri';
import { editorsOf } from '../common/documents';
import { onRename, readText } from '../common/files';
import { readPanelFile } from '../common/panels/documents';
import type { Services } from '../common/services';
import { newRecordId } from '../common/store';
import { createProgram, stockUri } from './program-files';

/** A file, a stock opponent, or with neither a new program. */
export interface Choice {
  readonly file?: string;
  readonly stock?: StockName;
}

interface Seat extends Choice {
  readonly id: string;
}

const STATE_KEY = 'droids.lineup.v1';

/** Which program each team plays. It outlives the panel, so the arena opens as it was left. */
export class Lineup {
  private readonly changed = new EventEmitter<void>();
  readonly onChange = this.changed.event;
  private seats: Readonly<Record<Team, Seat>>;

  constructor(private readonly services: Services) {
    const { workspaceState, subscriptions } = services.context;
    this.seats = workspaceState.get(STATE_KEY) ?? { red: { id: newRecordId() }, blue: { id: newRecordId() } };
    subscriptions.push(
      this.changed,
      onRename((moved) => this.follow(moved)),
    );
  }

  get files(): string[] {
    return TEAMS.flatMap((team) => this.seats[team].file ?? []);
  }

  choose(team: Team, choice: Choice): void {
    this.set(team, { ...choice, id: newRecordId() });
  }

  /** Before the arena opens: forgets files that can't be read any more, and gives a program a team and someone to fight. */
  async prepare(program?: Uri): Promise<void> {
    for (const team of TEAMS) {
      const { file } = this.seats[team];
      const content = file && (await readText(Uri.parse(file)));
      if (content && 'failure' in content) this.choose(team, {});
    }
    if (!program || this.files.includes(program.toString())) return;
    this.choose('red', { file: program.toString() });
    if (!this.uriOf(this.seats.blue)) this.choose('blue', { stock: 'bumper' });
  }

  async read(team: Team): Promise<Entry> {
    const seat = this.seats[team];
    const uri = this.uriOf(seat);
    const entry = { id: seat.id, uri: uri?.toString() ?? null, isStock: Boolean(seat.stock) };
    if (!uri) return { ...entry, name: 'New program', text: NEW_PROGRAM };
    const file = await readPanelFile(uri);
    const name = seat.stock ? capitalised(seat.stock) : fileNameOf(uri.toString());
    return 'text' in file ? { ...entry, name, text: file.text } : { ...entry, name, text: '', failure: file.failure };
  }

  async copy(team: Team): Promise<void> {
    const { text } = await this.read(team);
    this.choose(team, { file: (await createProgram(this.services.context, team, text)).toString() });
  }

  /** Makes an undoable edit, and gives the new text. Every edit waits in the same way, so they keep their order. */
  async edit(id: string, edit: ProgramEdit): Promise<string> {
    const { edits } = this.services;
    const document = await edits.inTurn(async () => workspace.openTextDocument(await this.fileOf(id)));
    let isUnwatched = false;
    await edits.apply(document.uri, (text) => {
      // With no editor to save it from, a file is saved here, unless it holds someone's unsaved typing.
      isUnwatched = !document.isDirty && !document.isUntitled && editorsOf(document.uri).length === 0;
      return editProgram(text, edit);
    });
    if (isUnwatched) await edits.inTurn(() => document.save());
    return document.getText();
  }

  /** A new program gets its file with its first edit, so looking at the arena leaves nothing behind. */
  private async fileOf(id: string): Promise<Uri> {
    const team = TEAMS.find((each) => this.seats[each].id === id);
    if (!team || this.seats[team].stock) throw new Error('That program is no longer in the arena.');
    const { file } = this.seats[team];
    if (file) return Uri.parse(file);
    const uri = await createProgram(this.services.context, team, NEW_PROGRAM);
    if (this.seats[team].id === id) this.set(team, { id, file: uri.toString() });
    return uri;
  }

  private uriOf({ file, stock }: Seat): Uri | null {
    return stock ? stockUri(this.services.context, stock) : file ? Uri.parse(file) : null;
  }

  private follow(moved: (uri: string) => string): void {
    for (const team of TEAMS) {
      const { id, file } = this.seats[team];
      if (file && moved(file) !== file) this.set(team, { id, file: moved(file) });
    }
  }

  private set(team: Team, seat: Seat): void {
    this.seats = { ...this.seats, [team]: seat };
    void this.services.context.workspaceState.update(STATE_KEY, this.seats);
    this.changed.fire();
  }
}
