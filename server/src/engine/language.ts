import type { Lazy } from './lazy';
import type { Project } from './project';
import type { Check } from './rule';
import type { Limits } from './settings';
import type { SourceFile, Span, TextEdit } from './text';

export interface Problem {
  readonly reason: string;
  readonly span?: Span;
}

/** One pass of edits to one file. */
export interface Rewrite {
  readonly path: string;
  readonly before: string;
  readonly after: string;
  /** Sorted, with offsets into `before`. */
  readonly edits: readonly TextEdit[];
  readonly limits: Limits;
}

export interface Language {
  /** The kinds of rule that packs can use as data, by name. Their fields are in the language's `schema.ts`. */
  readonly kinds: Readonly<Record<string, Check<never>>>;
  /**
   * Why parts of a file could not be checked, such as a syntax error. Rules still run on the rest.
   * Throws `Refusal` if none of it can be.
   */
  problems(project: Project, path: string): readonly Problem[];
  /** Each comment with its marker and without its line end, in order. Must cope with broken text. */
  comments(path: string, text: string, limits: Limits): readonly Span[];
  /** An edit that puts a comment on a line of its own above the line at `offset`, if one may stand there. */
  commentAbove(path: string, text: string, offset: number, comment: string): TextEdit | undefined;
  /** The values that reports must mask, besides quoted ones under a key such as `password`. */
  secrets?(project: Project, file: SourceFile): readonly Span[];
  /** Edits to `after`, near the rewritten text, that keep a formatted file formatted and drop imports left unused. */
  tidy?(rewrite: Rewrite): readonly TextEdit[];
  /** The gate: why the output must be discarded, or undefined to accept it. */
  verify(rewrite: Rewrite): Promise<string | undefined>;
}

/** What is known of a language before its parser is loaded. */
export interface LanguageEntry {
  readonly id: string;
  handles(path: string): boolean;
  readonly implementation: Lazy<Language>;
}
