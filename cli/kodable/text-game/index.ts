import type { Command } from 'commander';
import { timeLimitOption } from '../../common/options';

export function addPlay(parent: Command): void {
  // Were it always the default, a mistyped command would be taken for the name of a map.
  const isDefault = process.argv.length <= 2;
  parent
    .command('play', { isDefault })
    .description('play the text game; kodable alone does the same')
    .argument('[map]', 'a map to load first, or a program with its map')
    .addOption(timeLimitOption())
    .action(async (mapFile: string | undefined, options: { timeLimit: number }) =>
      (await import('./game')).playTextGame(mapFile, options.timeLimit),
    );
}
