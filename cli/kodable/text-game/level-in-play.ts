import { randomInt } from 'node:crypto';
import { isError } from '../../../engine/common/problem';
import { t, tList } from '../../../engine/common/translation';
import { visible } from '../../../engine/common/words';
import {
  describeAnswer,
  describeBestEffort,
  explainUnsolvable,
  generateMap,
  IDEAS,
  parseProgram,
  printMap,
  printProgram,
  run,
  whyUnsolvable,
} from '../../../engine/kodable';
import { problemLine } from '../../common/report';
import { paint, print, STYLES } from '../../common/terminal';
import { checkLimit } from '../check';
import { hintInWorker } from '../hint';
import { isProgramFile, type MapFile, validMap } from '../level';
import { solveInWorker } from '../solve';
import { Draft } from './draft';
import { open, type Opened, programText, Saver } from './files';
import type { Prompt } from './prompt';
import { showMap, showRun } from './show-run';

function definitionOf(moves: string): Draft['definition'] {
  const { definition, problems } = parseProgram(`with ${moves.replace(/^with\b/i, '')}`);
  const error = problems.find(isError);
  const advice = t('After play, put the three moves of the function, as in play Right Up Down.');
  if (error) throw new Error(error.code === 'definition-size' ? advice : error.message);
  return definition;
}

/** Few enough digits to tell a friend. */
const SEEDS = 100_000;

/** `wishes` may name an idea to teach and a seed, as in `loop 42`. `command` makes the same map again. */
function freshMap(wishes: string): { mapFile: MapFile; command: string } {
  const words = wishes.toLowerCase().split(/\s+/).filter(Boolean);
  const teach = IDEAS.find((idea) => words.includes(idea));
  const digits = words.find((word) => /^\d+$/.test(word));
  if (words.length > [teach, digits].filter(Boolean).length) {
    throw new Error(t('After new, you may put a number, and {ideas}. Try new loop 7.', { ideas: tList(IDEAS, 'or') }));
  }
  const seed = digits === undefined ? randomInt(SEEDS) : Number(digits);
  const generated = generateMap({ seed, teach });
  if ('failure' in generated) throw new Error(generated.failure);
  const command = teach ? `new ${teach} ${seed}` : `new ${seed}`;
  return { mapFile: validMap({ file: '', text: printMap(generated.map) }), command };
}

/** The map and the program in play, and what the commands do with them. A refusal is thrown. */
export class LevelInPlay {
  draft = new Draft();
  /** The file of a fresh map is empty until it is saved. */
  private loaded: MapFile | null = null;
  private readonly saver = new Saver();

  constructor(
    private readonly prompt: Prompt,
    private readonly seconds: number,
  ) {}

  private requireMap(): MapFile {
    if (!this.loaded) throw new Error(t('There is no map yet. Type load "map.txt", or new for a fresh one.'));
    return this.loaded;
  }

  async load(file: string): Promise<void> {
    this.show(await open(file, this.loaded));
  }

  show({ mapFile, program }: Opened): void {
    print(...mapFile.problems.map(problemLine), 'Read map successfully!');
    this.lay(mapFile);
    if (!program) return;
    this.draft.replaceWith(program);
    print(this.describeDraft(), t('Type run to try it.'));
  }

  generate(wishes: string): void {
    const { mapFile, command } = freshMap(wishes);
    print(t('Here is a fresh map. To get it again, type {command}.', { command }));
    this.lay(mapFile);
  }

  private lay(mapFile: MapFile): void {
    this.loaded = mapFile;
    this.draft = new Draft();
    showMap(mapFile);
    const { boxLimit } = mapFile.map;
    if (boxLimit !== null)
      print(t('Win it with at most {boxes, plural, one {# box} other {# boxes}}.', { boxes: boxLimit }));
  }

  async check(): Promise<void> {
    const mapFile = this.requireMap();
    const reason = whyUnsolvable(mapFile.map);
    if (reason) return print(t('The map is not solvable.'), explainUnsolvable(mapFile.map, reason));
    const { doubt } = await this.prompt.whileBusy((signal) => checkLimit(mapFile, signal));
    print(doubt ?? t('The map is solvable.'));
  }

  async solve(): Promise<void> {
    const { map, text } = this.requireMap();
    const solution = await this.prompt.whileBusy((signal) => solveInWorker(text, this.seconds, signal));
    if (solution?.kind === 'solved') {
      print(printProgram(solution.program), paint(describeAnswer(solution), STYLES.quiet));
    } else if (solution?.kind === 'unsolvable') {
      const best = solution.bestEffort;
      print(
        explainUnsolvable(map, solution.reason),
        ...(best ? [describeBestEffort(map, best), printProgram(best.program)] : []),
      );
    } else print(t('The search stopped before it found a program.'));
  }

  /** Starts a new program. `moves`, if there are any, define its function. */
  begin(moves: string): void {
    this.requireMap();
    const draft = new Draft();
    if (moves !== '') draft.definition = definitionOf(moves);
    this.draft = draft;
  }

  /** Gives the function its moves, and keeps the directions so far. */
  define(moves: string): void {
    this.draft.replaceWith({ instructions: [...this.draft.instructions], definition: definitionOf(moves) });
    print(this.describeDraft(), t('Add more directions, or an empty line to run it.'));
  }

  run(): Promise<void> {
    const mapFile = this.requireMap();
    return this.prompt.whileBusy((signal) => showRun(mapFile, run(mapFile.map, this.draft), signal));
  }

  /** True if the program changed. */
  async hint(): Promise<boolean> {
    const input = { mapText: this.requireMap().text, programText: printProgram(this.draft), seconds: this.seconds };
    const { kind, message, text } = await this.prompt.whileBusy((signal) => hintInWorker(input, signal));
    print(message);
    if (kind === 'step') this.draft.replaceWith(parseProgram(text));
    return kind === 'step';
  }

  /** True if the program changed. */
  undo(): boolean {
    const isUndone = this.draft.undo();
    if (!isUndone) print(t('There is nothing to undo.'));
    return isUndone;
  }

  describeDraft(): string {
    const program = printProgram(this.draft);
    return program ? t('Your program is now: {program}', { program }) : t('Your program is now empty.');
  }

  save(file: string): void {
    const mapFile = this.requireMap();
    if (isProgramFile(file)) {
      if (mapFile.file === '')
        throw new Error(t('Save the map first, as in save "mine.map", so that the program can load it.'));
      this.saver.save(file, programText(this.draft, file, mapFile.file));
    } else {
      this.saver.save(file, printMap(mapFile.map, mapFile.layout.notation));
      this.loaded = { ...mapFile, file };
    }
    print(
      isProgramFile(file)
        ? t('Saved your program as {file}.', { file: visible(file) })
        : t('Saved the map as {file}.', { file: visible(file) }),
    );
  }
}
