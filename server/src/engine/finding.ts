import type { ModuleVersion } from './ecosystem';
import type { Range } from './positions';
import type { Command, Fix, Impact, Rule } from './rule';
import type { Span } from './text';

/** A fix as it stands for one module: its safety is final, and whether it needs the bump is known. */
export interface OfferedFix extends Fix {
  readonly needsBump: boolean;
}

/** What a rule found, and where. */
export type Sighting = Pick<Finding, 'rule' | 'path' | 'span' | 'range' | 'subject'>;

export interface Finding {
  readonly rule: Rule;
  readonly path: string;
  readonly span: Span;
  readonly range: Range;
  /** The underlined text. */
  readonly text: string;
  readonly subject: string;
  readonly message: string;
  /** The rule's, unless `breakwater.yaml` changes it. */
  readonly impact: Impact;
  /** The module is past the break, so this is broken now. */
  readonly past: boolean;
  readonly module: ModuleVersion;
  /** Safe ones first. */
  readonly fixes: readonly OfferedFix[];
  readonly noFix?: string;
  /** A later upgrade's fix for the same key resolves this one too. */
  readonly fixedLater?: boolean;
  readonly commands: readonly Command[];
}

/** A reason why a file, or a part of it, was not checked. */
export interface Skip {
  readonly path: string;
  readonly reason: string;
  readonly range?: Range;
  /**
   * `syntax` is to be expected while a file is being typed. `version` means that the file is in order, but its
   * module's pin cannot be read. `rule` means that a rule threw.
   */
  readonly cause: 'syntax' | 'refused' | 'version' | 'rule';
}

export interface FileReport {
  readonly path: string;
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skip[];
  /** What suppression comments have silenced. */
  readonly ignored?: readonly Sighting[];
}
