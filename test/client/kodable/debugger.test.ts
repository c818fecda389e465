import assert from 'node:assert/strict';
import { KodableDebugSession } from '../../../client/kodable/debug/session';
import { run } from '../../../engine/kodable/run/run';
import { caseMap, programOf } from '../../support/cases';
import { eventually } from '../../support/eventually';

const source = { name: 'a.kdbl', path: '/a.kdbl' };

/** Starts a session over the debug protocol. Each step gives its stop as `reason: frame at text < frame at text`. */
async function debug(mapName, text, { breakpoints = [], ...options } = {}) {
  const [map, program] = [caseMap(mapName), programOf(text)];
  const session = new KodableDebugSession(async () => ({
    text,
    source,
    map,
    program,
    trace: run(map, program),
    onStop() {},
    onEdit: () => ({ dispose() {} }),
  }));
  const received = [];
  session.onDidSendMessage((message) => received.push(message));
  let lastSeq = 0;
  const request = async (command, args = {}) => {
    const seq = ++lastSeq;
    session.handleMessage({ type: 'request', seq, command, arguments: args });
    return (await eventually(() => received.find((message) => message.request_seq === seq) ?? assert.fail(command)))
      .body;
  };
  const step = async (command) => {
    await request(command);
    const { event, body } = received.at(-1);
    if (event !== 'stopped') return event;
    const { stackFrames } = await request('stackTrace');
    const frames = stackFrames.map(
      ({ name, line, column, endColumn }) =>
        `${name} at ${text.split('\n')[line - 1].slice(column - 1, endColumn - 1)}`,
    );
    return `${body.reason}: ${frames.join(' < ')}`;
  };
  const variables = async () =>
    Object.fromEntries((await request('variables')).variables.map(({ name, value }) => [name, value]));
  await request('initialize', { pathFormat: 'path', linesStartAt1: true, columnsStartAt1: true });
  await request('launch', options);
  const bound = (await request('setBreakpoints', { source, breakpoints })).breakpoints;
  return { first: await step('configurationDone'), step, request, variables, bound };
}

describe('Kodable: the debug adapter', () => {
  const text = 'Function Loop{2}{Right,Up}\nLoop{2}{Right,Down} Function Right\n\nwith Right Cond{y}{Down} Down';

  it('steps over, into and out of loops and calls, and back', async () => {
    const { first, step, variables } = await debug('function', text, { stopOnEntry: true });
    assert.equal(first, 'entry: Program at Function');
    assert.equal(await step('stepIn'), 'step: Function at Right < Program at Function');
    assert.equal(await step('stepOut'), 'step: Program at Loop{2}{Right,Up}');
    assert.equal((await variables()).direction, 'Down');
    assert.equal(await step('next'), 'step: Program at Loop{2}{Right,Down}');
    assert.equal(await step('stepBack'), 'step: Loop, 2nd round of 2 at Up < Program at Loop{2}{Right,Up}');
    assert.equal((await variables()).round, '2');
    assert.equal(await step('reverseContinue'), 'step: Program at Function');
    assert.equal(await step('continue'), 'terminated');
  });

  it('stops at breakpoints by line and by column, each time round', async () => {
    const breakpoints = [{ line: 1, column: 25 }, { line: 3 }, { line: 9 }];
    const { first, step, bound } = await debug('function', text, { breakpoints });
    assert.deepEqual(
      bound.map(({ verified, line, column }) => [verified, line, column]),
      [
        [true, 1, 24],
        [true, 4, undefined],
        [false, undefined, undefined],
      ],
    );
    assert.equal(first, 'breakpoint: Function at Right < Program at Function');
    assert.match(await step('continue'), /^breakpoint: Loop, 1st round of 2 at Up/);
    assert.match(await step('continue'), /^breakpoint: Loop, 2nd round of 2 at Up/);
    assert.match(await step('continue'), /^breakpoint: Function at Right/);
  });

  it('stops on a failing move with its message', async () => {
    const { first, step, request, variables } = await debug('classic', 'Right Up Left');
    assert.equal(first, 'exception: Program at Left');
    assert.match((await request('exceptionInfo')).description, /can't roll Left/);
    const { row, column, stars } = await variables();
    assert.deepEqual([row, column, stars], ['1', '6', '1 of 3']);
    assert.equal(await step('continue'), 'terminated');
  });

  it('runs an empty program, and one started without debugging, to the end', async () => {
    assert.equal((await debug('classic', '')).first, 'terminated');
    assert.equal((await debug('classic', 'Left', { noDebug: true, breakpoints: [{ line: 1 }] })).first, 'terminated');
  });
});
