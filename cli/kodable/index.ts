import type { Command } from 'commander';
import { t } from '../../engine/common/translation';
import { splitLanguage } from '../common/language';
import { timeLimitOption } from '../common/options';
import { addCheck } from './check';
import { addFormat } from './format';
import { addGenerate } from './generate';
import { addGrade } from './grade';
import { addHint } from './hint';
import { addJudge } from './judge';
import { addPublish } from './publish';
import { addRender } from './render';
import { addRun } from './run';
import { addSolve } from './solve';
import { addTranslate } from './translate';
import { addVariant } from './variant';
import { addWorksheet } from './worksheet';

export function addCommands(parent: Command): void {
  const commands = [
    addRun,
    addSolve,
    addCheck,
    addHint,
    addPlay,
    addGenerate,
    addGrade,
    addJudge,
    addFormat,
    addTranslate,
    addRender,
    addWorksheet,
    addVariant,
    addPublish,
  ];
  for (const add of commands) add(parent);
}

function addPlay(parent: Command): void {
  // Were it always the default, a mistyped command would be taken for the name of a map.
  const isDefault = splitLanguage(process.argv.slice(2)).rest.length === 0;
  parent
    .command('play', { isDefault })
    .description(t('play the text game; kodable alone does the same'))
    .argument('[map]', t('a map to load first, or a program with its map'))
    .addOption(timeLimitOption())
    .action(async (mapFile: string | undefined, options: { timeLimit: number }) =>
      (await import('./text-game/game')).playTextGame(mapFile, options.timeLimit),
    );
}
