import type { Command, CompletionItemKind, SymbolKind } from 'vscode-languageserver';
import type { LinkedProblem, Source } from '../../app/common/source';
import type { Fix } from '../../engine/common/problem';
import type { Span, TextEdit } from '../../engine/common/text';

type Eventually<T> = T | Promise<T>;

export interface Completion {
  readonly label: string;
  readonly kind: CompletionItemKind;
  /** The text that it replaces. */
  readonly span: Span;
  /** Plain text to insert; the label by default. */
  readonly text?: string;
  /** Used in place of `text` by clients that take snippets. */
  readonly snippet?: string;
  readonly detail?: string;
  /** Markdown. */
  readonly documentation?: string;
}

/** It has edits to its document, or a command. */
export interface Action {
  readonly title: string;
  /** An LSP code action kind, such as `refactor.extract`. */
  readonly kind: string;
  readonly edits?: readonly TextEdit[];
  readonly command?: Command;
  /** The problem that it fixes. */
  readonly problem?: LinkedProblem;
  readonly isPreferred?: boolean;
}

export interface Lens {
  readonly span: Span;
  readonly title: string;
  /** A command of our own client. Other clients get no such lens. */
  readonly command?: string;
  readonly arguments?: readonly unknown[];
}

export interface OutlineEntry {
  readonly name: string;
  readonly detail?: string;
  readonly kind: SymbolKind;
  readonly span: Span;
}

interface Indentation {
  readonly tabSize: number;
  readonly insertSpaces: boolean;
}

/** A language's features: text and offsets in, plain data out. The frame does all the talking to the client. */
export interface Language {
  /** Runs after every change, so it must be quick. Each problem's fixes become quick fixes. */
  check(source: Source): Eventually<readonly LinkedProblem[]>;
  /** Has the last word on a problem's fix, just before it is offered. */
  allows?(source: Source, fix: Fix): boolean;
  completions?(source: Source, offset: number): Eventually<readonly Completion[]>;
  hover?(source: Source, offset: number): Eventually<{ span: Span; markdown: string } | null>;
  /** `problems` are those that touch the span. `isAsked` is false when an editor only wonders about its light bulb. */
  actions?(
    source: Source,
    span: Span,
    problems: readonly LinkedProblem[],
    isAsked: boolean,
  ): Eventually<readonly Action[]>;
  lenses?(source: Source): Eventually<readonly Lens[]>;
  definition?(source: Source, offset: number): Eventually<Span | null>;
  references?(source: Source, offset: number, withDefinition: boolean): Eventually<readonly Span[]>;
  links?(source: Source): Eventually<readonly { span: Span; uri: string }[]>;
  format?(source: Source, indentation: Indentation): Eventually<readonly TextEdit[]>;
  outline?(source: Source): Eventually<readonly OutlineEntry[]>;
  folds?(source: Source): Eventually<readonly Span[]>;
  /** The document has closed, so any work for it can stop. */
  close?(source: Source): void;
}
