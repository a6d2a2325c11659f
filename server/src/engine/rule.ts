import type { ModuleVersion } from './ecosystem';
import type { Project } from './project';
import type { FileEdit, FileSpan, SourceFile, Span } from './text';

export const IMPACTS = ['breaks', 'silent', 'note'] as const;
export type Impact = (typeof IMPACTS)[number];
export type Safety = 'safe' | 'review';

export interface Dependency {
  /** As in upgrade ids, `versions` and `--to`: `google`. */
  readonly id: string;
  readonly title: string;
  /** What messages call it before a version: `provider`, as in "needs provider 5.0". */
  readonly noun: string;
  readonly ecosystem: string;
  /** Provider sources (`hashicorp/google`), Go module paths, or suffixes of API groups (`azure.com`). */
  readonly sources: readonly string[];
}

export interface Guide {
  readonly title: string;
  /** Where a person reads it. */
  readonly page?: string;
  /** The copy to quote: its name among the built-in guides, or its absolute path in a user's pack. */
  readonly file?: string;
  readonly download?: { readonly url: string; readonly sha256?: string; readonly field?: string };
  readonly owner?: string;
  readonly licence?: string;
  readonly licenceFile?: { readonly file: string; readonly url: string };
}

/** Finds a passage in a guide. Matching ignores case and backticks. */
export interface Locator {
  /** Fragments of nested headings, outermost first. Alone, they select the last one's text. */
  readonly heading?: readonly string[];
  /** The first cell of a table row in that section. */
  readonly row?: string;
  /** Words that a paragraph, list item or line must all hold. */
  readonly keywords?: readonly string[];
}

/** A file is worth parsing for a rule if it holds at least one string of every group. Put the rarest group first. */
export type Triggers = readonly (readonly string[])[];

export interface Rule {
  /** `google-5/secret-automatic` */
  readonly id: string;
  readonly name: string;
  readonly upgrade: Upgrade;
  readonly language: string;
  /** One of the language's kinds, or `code` for a TypeScript file in the pack. */
  readonly kind: string;
  /** The kind's own fields, already validated. */
  readonly spec: unknown;
  readonly triggers: Triggers;
  readonly impact: Impact;
  /** The release that breaks it. */
  readonly since: string;
  /** The release that undid the break. */
  readonly until?: string;
  /** A mistake on every version, rather than a change between two. */
  readonly anyVersion: boolean;
  /** One sentence that states the fact. A hit may give a more exact one. */
  readonly message: string;
  /** What happens if it is ignored, and what to weigh. Markdown. */
  readonly details?: string;
  /** What the fix does, or what to do by hand. Markdown. */
  readonly remedy?: string;
  /** `omitted` if the guide is silent on the change; absent if there is no copy to quote. */
  readonly guide?: Locator | 'omitted';
  /** Where the guide is wrong. Markdown. */
  readonly correction?: string;
  /** Facts shown with each finding, such as the guide's type of change and its timing. */
  readonly labels: Readonly<Record<string, string>>;
  /** How the rule was confirmed, if that differs from the rest of its pack. */
  readonly proof?: string;
  /** Why no real tool can show that the rule's safe fix keeps behaviour, and the upstream source that was read instead. */
  readonly notJudged?: { readonly reason: string; readonly source: string };
}

/** An item of a guide that no rule can find in files. */
export interface Item {
  readonly title: string;
  readonly text: string;
  readonly guide?: Locator | 'omitted';
  readonly correction?: string;
}

export interface Upgrade {
  readonly id: string;
  readonly dependency: Dependency;
  /** The step's first release. */
  readonly version: string;
  /** The step's last release, which `--bump` aims at. */
  readonly target: string;
  readonly stop: boolean;
  /** Why this step must be rolled out before the next one begins, if it must. */
  readonly stopover?: string;
  readonly summary?: string;
  /** How the pack was checked against the real thing. */
  readonly proof?: string;
  readonly guide: Guide;
  /** A built-in pack's are read on first use. */
  readonly rules: readonly Rule[];
  /** By language, a few short strings. A text that holds none of them matches none of the rules. */
  readonly gates: Readonly<Record<string, readonly string[]>>;
  /** To check by hand. */
  readonly manual: readonly Item[];
  /** To expect on the first run after the upgrade, with nothing to do. */
  readonly expect: readonly Item[];
  /** What the release adds. */
  readonly additions: readonly string[];
  /** Facts for the ecosystem's bump, such as the minimum Go version. */
  readonly requires: Readonly<Record<string, string>>;
  /** TypeScript files in a built-in pack, without extension, whose default export is a `Runbook` or `Actions`. */
  readonly runbook?: string;
  readonly actions?: string;
}

/** One atomic set of edits, over one or more files. */
export interface Fix {
  /** An order: "Replace with an `auto` block". */
  readonly title: string;
  readonly safety: Safety;
  readonly edits: readonly FileEdit[];
  /** The first release that accepts the output. Absent if every release before the upgrade does too. */
  readonly validFrom?: string;
  /** The output is wrong until the upgrade is done, even when nothing says which version is in use. */
  readonly onlyWithBump?: boolean;
  /** It writes down an old default, which is safe only if the module is known to be before the upgrade. */
  readonly restoresDefault?: boolean;
  /** It leaves a blank that only the user can fill. Offered in the editor, and never applied in bulk. */
  readonly needsInput?: boolean;
  /** Text that the fix relies on without editing it. No other fix may touch or claim it in the same pass. */
  readonly claims?: readonly FileSpan[];
}

/** A shell command to print, never to run. Build `line` with `shellQuote`. */
export interface Command {
  readonly line: string;
  readonly directory?: string;
}

export interface Hit {
  /** The offending key alone. */
  readonly span: Span;
  /** The resource, object or declaration that holds it, by a name that survives moved lines. */
  readonly subject: string;
  readonly message?: string;
  /** Best first. Bulk fixes take the first that their flags allow. */
  readonly fixes?: readonly Fix[];
  /** Why there is no fix here, though the rule usually has one. */
  readonly noFix?: string;
  /** A later upgrade's fix for the same key resolves this one too. */
  readonly fixedLater?: boolean;
  /** What must be run besides the edit, such as `terraform state rm`. */
  readonly commands?: readonly Command[];
}

export interface RuleContext {
  readonly project: Project;
  readonly file: SourceFile;
  readonly rule: Rule;
  /** The module as it was before this run raised any pin. */
  readonly module: ModuleVersion;
  /** The version that this run's bump takes the module to. */
  readonly bumpedTo?: string;
}

/** Finds one rule's hits in one file. It may read other files through the project, and has no side effects. */
export type Check<Spec = unknown> = (context: RuleContext, spec: Spec) => Iterable<Hit>;
