import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { t } from '../../../engine/common/translation';
import { messageOf } from '../../../engine/common/words';
import { problemLine } from '../../common/report';
import { BadInput } from '../../common/source';
import { print } from '../../common/terminal';
import { open, pathFrom } from './files';
import { LevelInPlay } from './level-in-play';
import { Prompt } from './prompt';
import type { CommandName } from './words';
import {
  completeCommand,
  completeDirections,
  explainUnknown,
  help,
  splitCommand,
  welcome,
  WHILE_ENTERING,
} from './words';

const needsDefinition = (): string =>
  t(
    'Function has no moves yet. Give it three on a line like this: with Right Down Right\nOr type undo to take back your last line.',
  );

export async function playTextGame(mapFile: string | undefined, seconds: number): Promise<void> {
  const first = mapFile === undefined ? null : await open(mapFile, null);
  const prompt = new Prompt();
  try {
    const level = new LevelInPlay(prompt, seconds);
    if (first) level.show(first);
    else print(welcome());
    await new Conversation(prompt, level).hold();
  } finally {
    prompt.close();
  }
}

/** Asks for commands and directions, until `quit` or the end of the input. */
class Conversation {
  private isOver = false;
  private isEntering = false;

  constructor(
    private readonly prompt: Prompt,
    private readonly level: LevelInPlay,
  ) {}

  async hold(): Promise<void> {
    while (!this.isOver) {
      const direction = this.level.draft.instructions.length === 0 ? 'First direction: ' : 'Next direction: ';
      const line = await (this.isEntering
        ? this.prompt.ask(direction, completeDirections)
        : this.prompt.ask('> ', completeCommand));
      if (line === null) break;
      try {
        await (this.isEntering ? this.enter(line) : this.obey(line));
      } catch (error) {
        print(...(error instanceof BadInput ? error.problems.map(problemLine) : [messageOf(error)]));
      }
    }
    if (this.isEntering && !this.isOver)
      print(t('The directions were not run, because no empty line came after them.'));
    print(t('Goodbye!'));
  }

  private async obey(line: string): Promise<void> {
    const { name, rest } = splitCommand(line);
    if (name) await this.perform(name, rest);
    else if (line === '' || /^(\/\/|#)/.test(line)) return;
    // A file was dragged in, with no `load` before it.
    else if (isAbsolute(pathFrom(line)) && existsSync(pathFrom(line))) await this.perform('load', line);
    else print(explainUnknown(line));
  }

  private async enter(line: string): Promise<void> {
    const { draft } = this.level;
    const { name, rest } = splitCommand(line);
    if (line === '' || name === 'run') {
      if (draft.lacksDefinition) return print(needsDefinition());
      this.isEntering = false;
      return this.level.run();
    }
    if (name && WHILE_ENTERING.includes(name)) return this.perform(name, rest);
    if (name && draft.lacksDefinition) {
      if (name === 'play' && rest !== '') return this.level.define(rest);
      return print(t('Finish your directions before you type {name}.', { name }), needsDefinition());
    }
    const refusal = name
      ? t('Finish your directions with an empty line first. Then you can type {name}.', { name })
      : draft.addLine(line);
    if (refusal) print(refusal);
  }

  private async perform(name: CommandName, rest: string): Promise<void> {
    const { level } = this;
    const takesMore = ['load', 'save', 'play', 'new', 'generate', 'help', 'quit'].includes(name);
    if (rest !== '' && !takesMore)
      return print(t('Type {name} on its own. It works on the map that is loaded.', { name }));
    switch (name) {
      case 'load':
        return level.load(fileFrom(name, rest));
      case 'save':
        return level.save(fileFrom(name, rest));
      case 'new':
      case 'generate':
        return level.generate(rest);
      case 'check':
        return level.check();
      case 'solve':
        return level.solve();
      case 'play':
        level.begin(rest);
        this.isEntering = true;
        return;
      case 'run':
        // The missing moves can only be given among the directions.
        this.isEntering = level.draft.lacksDefinition;
        return this.isEntering ? print(needsDefinition()) : level.run();
      case 'hint':
      case 'undo':
        if (await level[name]())
          print(level.describeDraft() + (this.isEntering ? '' : `\n${t('Type run to try it.')}`));
        return;
      case 'help':
        return print(help());
      case 'quit':
        this.isOver = true;
    }
  }
}

function fileFrom(command: CommandName, typed: string): string {
  const file = pathFrom(typed);
  if (file === '') throw new Error(t('{command} needs the name of a file, as in {command} "map.txt".', { command }));
  return file;
}
