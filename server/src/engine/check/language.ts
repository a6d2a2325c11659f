import type { Limits } from '../model/limits';
import type { Project } from '../queries/project';
import type { TextEdit } from '../text/edits';
import type { SourceFile, Span } from '../text/spans';
import type { RuleKind } from './kind';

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
  /** As a rule's `language` names it. */
  readonly id: string;
  handles(path: string): boolean;
  readonly kinds: readonly RuleKind[];
  /**
   * Why parts of a file could not be checked, such as a syntax error. Rules still run on the rest.
   * Throws `SkippedFileError` if none of it can be.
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
  /** The output validator: why the result of a fix must be discarded, or undefined to accept it. */
  validate(rewrite: Rewrite): Problem | undefined | Promise<Problem | undefined>;
}
