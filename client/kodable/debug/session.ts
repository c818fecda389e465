import { DebugSession, InitializedEvent, OutputEvent, StoppedEvent, TerminatedEvent } from '@vscode/debugadapter';
import type { DebugProtocol } from '@vscode/debugprotocol';
import { type LineColumn, locator, type Span } from '../../../engine/common/text';
import { t } from '../../../engine/common/translation';
import { messageOf } from '../../../engine/common/words';
import { breakableSpans, explainRun, stepFrom, type Stepping, type Stop, stopsOf } from '../../../engine/kodable';
import { framesAt, type Run, variablesAt } from './view';

export interface Debuggee extends Run {
  readonly text: string;
  readonly source: { readonly name: string; readonly path: string };
  /** Hears how many moves are done at each stop, and once more when the session is over. */
  readonly onStop: (moves: number, isOver: boolean) => void;
  /** Hears when the program or its map no longer is what was run. */
  readonly onEdit: (listener: () => void) => { dispose(): void };
}

export interface LaunchArguments extends DebugProtocol.LaunchRequestArguments {
  readonly program: string;
  readonly stopOnEntry?: boolean;
}

interface Launched extends Debuggee {
  readonly options: LaunchArguments;
  readonly stops: readonly Stop[];
  readonly positionOf: (offset: number) => LineColumn;
}

const THREAD = 1;
const BALL_SCOPE = 1;

/** A debug adapter over a finished trace, so that every step, forward or back, only moves an index. */
export class KodableDebugSession extends DebugSession {
  private launched?: Launched;
  private edits?: { dispose(): void };
  private index = -1;
  /** The start offsets of the instructions that have a breakpoint. */
  private breakpoints = new Set<number>();

  constructor(private readonly load: (program: string) => Promise<Debuggee>) {
    super();
    this.setDebuggerLinesStartAt1(true);
    this.setDebuggerColumnsStartAt1(true);
  }

  private get run(): Launched {
    if (!this.launched) throw new Error(t('No program has been launched.'));
    return this.launched;
  }

  protected override initializeRequest(response: DebugProtocol.InitializeResponse): void {
    this.reply(response, {
      supportsConfigurationDoneRequest: true,
      supportsBreakpointLocationsRequest: true,
      supportsStepBack: true,
      supportsExceptionInfoRequest: true,
    });
  }

  /** `initialized` is held back until now, so that breakpoints arrive when there is a program to put them on. */
  protected override launchRequest(response: DebugProtocol.LaunchResponse, options: LaunchArguments): void {
    this.load(options.program).then(
      (debuggee) => {
        this.launched = {
          ...debuggee,
          options,
          stops: stopsOf(debuggee.program, debuggee.trace),
          positionOf: locator(debuggee.text),
        };
        this.edits = debuggee.onEdit(() => this.endAfterEdit());
        this.sendResponse(response);
        this.sendEvent(new InitializedEvent());
      },
      // The message goes in as a variable, since it may hold braces.
      (error: unknown) => this.sendErrorResponse(response, 1, '{_cause}', { _cause: messageOf(error) }),
    );
  }

  protected override configurationDoneRequest(response: DebugProtocol.ConfigurationDoneResponse): void {
    this.step(response, this.run.options.stopOnEntry ? 'into' : 'continue');
  }

  protected override setBreakPointsRequest(
    response: DebugProtocol.SetBreakpointsResponse,
    { source, breakpoints = [] }: DebugProtocol.SetBreakpointsArguments,
  ): void {
    const places = this.placesIn(source);
    const bound = breakpoints.map(
      ({ line, column = 0 }) =>
        // The innermost instruction at that column, or else the next one in the text.
        places.findLast(
          (place) =>
            place.line === line && place.column <= column && (place.endLine > line || column < place.endColumn),
        ) ?? places.find((place) => place.line > line || (place.line === line && place.column >= column)),
    );
    if (source.path === this.run.source.path) this.breakpoints = new Set(bound.flatMap((place) => place?.offset ?? []));
    this.reply(response, {
      breakpoints: bound.map((place, index) =>
        place
          ? {
              verified: true,
              line: place.line,
              column: breakpoints[index].column === undefined ? undefined : place.column,
            }
          : { verified: false, message: t('No instruction of the running program is here.') },
      ),
    });
  }

  protected override breakpointLocationsRequest(
    response: DebugProtocol.BreakpointLocationsResponse,
    { source, line, endLine = line }: DebugProtocol.BreakpointLocationsArguments,
  ): void {
    const places = this.placesIn(source).filter((place) => place.line >= line && place.line <= endLine);
    this.reply(response, { breakpoints: places.map((place) => ({ line: place.line, column: place.column })) });
  }

  protected override threadsRequest(response: DebugProtocol.ThreadsResponse): void {
    this.reply(response, { threads: [{ id: THREAD, name: t('Ball') }] });
  }

  protected override stackTraceRequest(
    response: DebugProtocol.StackTraceResponse,
    { startFrame = 0, levels }: DebugProtocol.StackTraceArguments,
  ): void {
    const { source, stops } = this.run;
    const frames = framesAt(this.run, stops[this.index]).map(({ name, span }, id) => ({
      id,
      name,
      source,
      ...this.rangeOf(span),
    }));
    this.reply(response, {
      stackFrames: frames.slice(startFrame, levels ? startFrame + levels : undefined),
      totalFrames: frames.length,
    });
  }

  protected override scopesRequest(response: DebugProtocol.ScopesResponse): void {
    this.reply(response, { scopes: [{ name: t('Ball'), variablesReference: BALL_SCOPE, expensive: false }] });
  }

  protected override variablesRequest(response: DebugProtocol.VariablesResponse): void {
    this.reply(response, { variables: variablesAt(this.run, this.run.stops[this.index]) });
  }

  protected override evaluateRequest(
    response: DebugProtocol.EvaluateResponse,
    { expression }: DebugProtocol.EvaluateArguments,
  ): void {
    const variables = variablesAt(this.run, this.run.stops[Math.max(this.index, 0)]);
    const variable = variables.find(({ name }) => name === expression.trim().toLowerCase());
    if (variable) return this.reply(response, { result: variable.value, variablesReference: 0 });
    this.sendErrorResponse(response, {
      id: 2,
      format: t('Ask for one of: {names}.', { names: variables.map(({ name }) => name).join(', ') }),
    });
  }

  protected override exceptionInfoRequest(response: DebugProtocol.ExceptionInfoResponse): void {
    const { map, trace } = this.run;
    this.reply(response, {
      exceptionId: trace.outcome,
      description: explainRun(map, trace).message,
      breakMode: 'always',
    });
  }

  protected override continueRequest(response: DebugProtocol.ContinueResponse): void {
    response.body = { allThreadsContinued: true };
    this.step(response, 'continue');
  }

  protected override nextRequest(response: DebugProtocol.NextResponse): void {
    this.step(response, 'over');
  }

  protected override stepInRequest(response: DebugProtocol.StepInResponse): void {
    this.step(response, 'into');
  }

  protected override stepOutRequest(response: DebugProtocol.StepOutResponse): void {
    this.step(response, 'out');
  }

  protected override stepBackRequest(response: DebugProtocol.StepBackResponse): void {
    this.step(response, 'into', -1);
  }

  protected override reverseContinueRequest(response: DebugProtocol.ReverseContinueResponse): void {
    this.step(response, 'continue', -1);
  }

  /** The library's own would try to end the process, which here is the extension host. */
  protected override disconnectRequest(response: DebugProtocol.DisconnectResponse): void {
    this.edits?.dispose();
    this.launched?.onStop(this.launched.stops.at(this.index)?.moves ?? 0, true);
    this.sendResponse(response);
  }

  /** The preview shows the new run at once, so the old one's variables would tell of another place. */
  private endAfterEdit(): void {
    this.edits?.dispose();
    this.sendEvent(new TerminatedEvent());
  }

  private reply<Response extends DebugProtocol.Response>(response: Response, body: Response['body']): void {
    this.sendResponse(Object.assign(response, { body }));
  }

  private step(response: DebugProtocol.Response, stepping: Stepping, by: 1 | -1 = 1): void {
    const { map, trace, stops, options, onStop } = this.run;
    const isBreakpoint = ({ kind, span }: Stop): boolean => kind === 'before' && this.breakpoints.has(span.start);
    const from = this.index;
    this.index = options.noDebug ? stops.length - 1 : stepFrom(stops, from, stepping, by, isBreakpoint);
    const stop = stops[this.index];
    const { message } = explainRun(map, trace);
    this.sendResponse(response);

    if (stop.kind !== 'before' && this.index !== from) this.sendEvent(new OutputEvent(`${message}\n`));
    const isOver =
      by > 0 && (this.index === from || options.noDebug || (stop.kind === 'end' && stepping === 'continue'));
    if (isOver) return this.sendEvent(new TerminatedEvent());
    onStop(stop.moves, false);
    const reason = isBreakpoint(stop) ? 'breakpoint' : from < 0 ? 'entry' : 'step';
    this.sendEvent(
      stop.kind === 'failure' ? new StoppedEvent('exception', THREAD, message) : new StoppedEvent(reason, THREAD),
    );
  }

  private rangeOf({ start, end }: Span): { line: number; column: number; endLine: number; endColumn: number } {
    const [[line, column], [endLine, endColumn]] = [start, end]
      .map(this.run.positionOf)
      .map((at) => [this.convertDebuggerLineToClient(at.line), this.convertDebuggerColumnToClient(at.column)]);
    return { line, column, endLine, endColumn };
  }

  private placesIn({ path }: DebugProtocol.Source): (ReturnType<typeof this.rangeOf> & { offset: number })[] {
    const spans = path === this.run.source.path ? breakableSpans(this.run.program) : [];
    return spans.map((span) => ({ ...this.rangeOf(span), offset: span.start }));
  }
}
