import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../../support/cli';
import { eventually } from '../../support/eventually';

/** Won by Right Down Right. */
export const ZIGZAG = '@-*\n*b*\n*-t\n';

/** Starts the built command, for a test that talks to it while it runs. */
export function start(cwd: string, args: string[], nodeArgs: string[] = []) {
  const child = spawn(process.execPath, [...nodeArgs, CLI, ...args], { cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  child.stdin.on('error', () => undefined);
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const sees = (pattern: RegExp, stream: keyof typeof output = 'stdout') =>
    eventually(() => {
      if (!pattern.test(output[stream])) throw new Error(`${pattern} is not in ${output[stream]}`);
    });
  return { child, ended, sees };
}

/** Arguments for Node that make the command take these of its pipes for a terminal. */
export const pretendTerminal = (...streams: ('stdin' | 'stdout' | 'stderr')[]) => [
  '--import',
  `data:text/javascript,process.env.TERM='xterm';for(const name of ${JSON.stringify(streams)})
     Object.assign(process[name],{isTTY:true,columns:80,rows:24,setRawMode(){}})`,
];

/** Windows has no signals: a process is ended outright. */
export const itWithSignals = process.platform === 'win32' ? it.skip : it;
