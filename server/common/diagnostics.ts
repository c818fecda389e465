import {
  type ClientCapabilities,
  type Connection,
  type Diagnostic,
  DiagnosticSeverity,
  DiagnosticTag,
} from 'vscode-languageserver';
import type { LinkedProblem, Source } from '../../app/common/source';
import { Newest } from '../../app/common/timing';
import { keyOf } from '../../app/common/uri';
import type { Severity } from '../../engine/common/problem';
import { messageOf } from '../../engine/common/words';
import type { Language } from './language';
import { rangeOf } from './positions';

export interface Target {
  readonly source: Source;
  readonly language: Language;
}

/** An open document in its present state, with its language; nothing for any other. */
export type FindTarget = (uri: string) => Promise<Target | undefined>;

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function diagnosticOf(source: Source, problem: LinkedProblem, client: ClientCapabilities): Diagnostic {
  const { tagSupport, relatedInformation } = client.textDocument?.publishDiagnostics ?? {};
  const { span, severity, code, message, related, unnecessary } = problem;
  return {
    range: rangeOf(source, span),
    severity: SEVERITIES[severity],
    source: 'kodable',
    code,
    message,
    tags: unnecessary ? tagSupport?.valueSet.filter((tag) => tag === DiagnosticTag.Unnecessary) : undefined,
    relatedInformation: (relatedInformation ? related : undefined)?.map((place) => ({
      location: { uri: place.source.uri, range: rangeOf(place.source, place.span) },
      message: place.message,
    })),
  };
}

/** Checks documents as soon as they are stale, and publishes only results that are still current. */
export class Diagnostics {
  private readonly checks = new Newest<string>();

  constructor(
    private readonly connection: Connection,
    private readonly client: ClientCapabilities,
    private readonly find: FindTarget,
  ) {}

  schedule(uri: string): void {
    const key = keyOf(uri);
    const overtaken = this.checks.start(key);
    // Waiting one turn lets a burst of changes share a check.
    setTimeout(() => {
      this.publish(key, overtaken).catch((error: unknown) =>
        this.connection.console.error(`Checking ${uri} failed: ${messageOf(error)}`),
      );
    }, 0);
  }

  clear(uri: string): void {
    this.checks.stop(keyOf(uri));
    void this.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  private async publish(key: string, overtaken: AbortSignal): Promise<void> {
    if (overtaken.aborted) return;
    const target = await this.find(key);
    const problems = await target?.language.check(target.source);
    if (overtaken.aborted) return;
    this.checks.stop(key);
    if (!target || !problems) return;
    const { source } = target;
    const diagnostics = problems.map((problem) => diagnosticOf(source, problem, this.client));
    const version = this.client.textDocument?.publishDiagnostics?.versionSupport ? source.version : null;
    await this.connection.sendDiagnostics({ uri: source.uri, version: version ?? undefined, diagnostics });
  }
}
