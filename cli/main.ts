#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { ENGLISH, t, useTranslation } from '../engine/common/translation';
import { messageOf, printable } from '../engine/common/words';
import { version } from '../package.json';
import { chooseTranslation, inOurWords, splitLanguage, translateCommander } from './common/language';
import { Exit, jsonLine, problemLine } from './common/report';
import { BadInput } from './common/source';
import { print, printError } from './common/terminal';
import { adviceOn } from './common/write-file';
import { GAMES } from './games';
import { addCommands } from './kodable';

async function createProgram(args: readonly string[]): Promise<Command> {
  const { asked, rest } = splitLanguage(args);
  const translation = chooseTranslation(asked, process.stdout.isTTY);
  useTranslation(GAMES.some(({ name }) => name === rest[0]) ? ENGLISH : translation);
  const program = translateCommander(new Command('kodable'))
    .description(t('Learn programming through grid puzzles.'))
    .version(version)
    .addHelpText('after', `\n${t('In the place of a file to read, - means standard input.')}`)
    .showHelpAfterError(t('Add --help to see how to use this command.'))
    .exitOverride();
  addCommands(program);
  program
    .command('lsp')
    .description(t('start the language server, for editors other than VS Code'))
    .option('--stdio', t('talk over standard input and output (the default)'))
    .option('--clientProcessId <id>', t('end when this process does'))
    .action(async () => (await import('../server/node/serve')).serveOverStdio(asked ? translation : undefined));
  for (const game of GAMES) {
    const command = program.command(game.name).description(game.summary);
    if (args.includes(game.name)) (await game.load()).addCommands(command);
  }
  return program;
}

function fail(error: unknown, wantsJson: boolean): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  process.exitCode = Exit.badInput;
  if (error instanceof BadInput) printError(...error.problems.map(problemLine));
  else if (!(error instanceof CommanderError)) printError(`kodable: error: ${printable(messageOf(error))}`);
  if (!wantsJson) return;
  const code = error instanceof CommanderError ? 'usage' : 'failed';
  const message = (error instanceof CommanderError ? inOurWords(error.message) : messageOf(error)).replace(
    /^error: /,
    '',
  );
  print(jsonLine({ problems: [{ file: null, line: null, column: null, severity: 'error', code, message }] }));
}

// A reader that has had enough, such as `head`, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout)
      printError(`kodable: error: ${t("Standard output can't be written.")} ${adviceOn(error)}`);
    process.exit(Exit.badInput);
  });
}

const args = process.argv.slice(2);
createProgram(args)
  .then((program) => program.parseAsync(args, { from: 'user' }))
  .catch((error: unknown) => fail(error, args.includes('--json')));
